import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { filesIn, root } from "../../tools/paths.ts";
import { contents, folderWith } from "./folders.ts";

/** Builds a small system with the project's configuration. */
async function built(files: Record<string, string>) {
  const folder = folderWith({ "package.json": '{ "type": "module" }', "src/main.ts": "console.log(1);", ...files });
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"), "junction");
  await build({ root: folder, configFile: join(root, "vite.config.ts"), logLevel: "silent" });
  return { dist: join(folder, "dist"), files: contents(join(folder, "dist")) };
}

test("classes keep their names, even when both games use the same one", async () => {
  const { dist } = await built({
    "src/puppets.ts": "export class HeroSheet {}",
    "src/retra.ts": "export class HeroSheet {}",
    "src/main.ts": `import { HeroSheet as A } from "./puppets.ts"; import { HeroSheet as B } from "./retra.ts";
      console.log([A, B, class PoolRoll {}].map(({ name }) => name).join());`,
  });
  const printed = execFileSync(process.execPath, [join(dist, "time-puppets.js")], { encoding: "utf8" });
  expect(printed.trim()).toBe("HeroSheet,HeroSheet,PoolRoll");
});

test("fonts, chunks and workers have relative addresses, and fonts are woff2 only", async () => {
  const { files } = await built({
    "src/main.css": '@import "@fontsource/anton/latin-400.css";',
    "src/main.ts": 'import "./main.css"; import("./lazy.ts");',
    "src/lazy.ts": 'new Worker(new URL("./work.ts", import.meta.url), { type: "module" });',
    "src/work.ts": "postMessage(1);",
  });
  const [, lazy] = Object.entries(files).find(([file]) => file.startsWith("chunks/lazy-"))!;
  expect(files["time-puppets.css"]?.match(/url\(.*?\)/g)).toEqual([
    expect.stringMatching(/^url\(\.\/media\/.*\.woff2\)$/),
  ]);
  expect(Object.keys(files).filter((file) => file.endsWith(".woff"))).toEqual([]);
  const [, system] = Object.entries(files).find(([file]) => file.startsWith("chunks/system-"))!;
  expect(system).toMatch(/import\(.\.\/lazy-/);
  expect(lazy).toMatch(/new URL\(.work-[\w-]+\.js.,import\.meta\.url/);
});

test("the entry script, loaded under a second address, runs the system once", async () => {
  const { dist } = await built({
    "src/shared.ts": "export const runs = []; console.log('ran');",
    "src/lazy.ts": 'import { runs } from "./shared.ts"; console.log(runs.length);',
    "src/main.ts": 'import { runs } from "./shared.ts"; runs.push(1); globalThis.open = () => import("./lazy.ts");',
  });
  const entry = pathToFileURL(join(dist, "time-puppets.js")).href;
  const script = `await import("${entry}?v=1"); await import("${entry}?v=2"); await open();`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  expect(printed.trim().split("\n")).toEqual(["ran", "1"]);
});

test("a source map leads from an error in the built script to its line in the source", async () => {
  const { dist } = await built({ "src/main.ts": "const cause: string = 'Lost';\n\nthrow new Error(cause);" });
  const { stderr } = spawnSync(process.execPath, ["--enable-source-maps", join(dist, "time-puppets.js")]);
  expect(String(stderr)).toMatch(/at .*src.main\.ts:3:/);
});

test("hot reload watches files that the built system has", () => {
  const { extensions, paths } = JSON.parse(readFileSync(join(root, "dist/system.json"), "utf8")).flags.hotReload;
  const watched = filesIn(join(root, "dist")).filter((file) => paths.some((path) => `${file}/`.startsWith(`${path}/`)));
  expect(new Set(watched.map((file) => file.split("/")[0]))).toEqual(new Set(paths));
  expect(new Set(watched.map((file) => file.split(".").at(-1)))).toEqual(new Set(extensions));
});

test("a build removes stale files, keeps the packs and their pictures, and ships the manifest and licences", async () => {
  const { files } = await built({
    "dist/chunks/stale.js": "",
    "dist/template.json": "",
    "dist/packs/locals/LOCK": "held",
    "dist/assets/token.svg": "drawn",
  });
  expect(files).not.toHaveProperty(["chunks/stale.js"]);
  expect(files).not.toHaveProperty(["template.json"]);
  expect(files["packs/locals/LOCK"]).toBe("held");
  expect(files["assets/token.svg"]).toBe("drawn");
  expect(JSON.parse(files["system.json"]!)).toMatchObject({ id: "time-puppets", version });
  expect(files["LICENSE"]).toContain("MIT");
  expect(files["licenses/fontsource-anton.txt"]).toContain("SIL Open Font License");
});
