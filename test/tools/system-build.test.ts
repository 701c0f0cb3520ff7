import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { once } from "es-toolkit";
import { build } from "vite";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { filesIn, root } from "../../tools/paths.ts";
import { contents, folderWith } from "./folders.ts";

/** A small system with something for each test to look at, and the leavings of an earlier build. */
const SOURCE = {
  "package.json": '{ "type": "module" }',
  "src/main.ts": `import "./main.css"; import { runs } from "./shared.ts";
    import { HeroSheet as A } from "./puppets.ts"; import { HeroSheet as B } from "./retra.ts";
    globalThis.fail = (cause: string) => { throw new Error(cause); };
    globalThis.names = [A, B, class PoolRoll {}].map(({ name }) => name);
    runs.push(1); globalThis.open = () => import("./lazy.ts");`,
  "src/main.css": '@import "@fontsource/anton/latin-400.css";',
  "src/puppets.ts": "export class HeroSheet {}",
  "src/retra.ts": "export class HeroSheet {}",
  "src/shared.ts": "export const runs = []; console.log('ran');",
  "src/lazy.ts": `import { runs } from "./shared.ts"; console.log(runs.length);
    globalThis.work = () => new Worker(new URL("./work.ts", import.meta.url), { type: "module" });`,
  "src/work.ts": "postMessage(1);",
  "dist/chunks/stale.js": "",
  "dist/template.json": "",
  "dist/packs/locals/LOCK": "held",
  "dist/assets/token.svg": "drawn",
};

/** Built once, with the project's configuration. A folder lasts for one test, so the files are kept here. */
const built = once(async () => {
  const folder = folderWith(SOURCE);
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"), "junction");
  await build({ root: folder, configFile: join(root, "vite.config.ts"), logLevel: "silent" });
  return contents(join(folder, "dist"));
});

/** Loads the built system in a new process, and then runs a script that is given the system's address. */
async function run(script: (entry: string) => string) {
  const dist = folderWith({ ...(await built()), "package.json": SOURCE["package.json"] });
  const entry = pathToFileURL(join(dist, "time-puppets.js")).href;
  const args = ["--enable-source-maps", "--input-type=module", "-e", `await import("${entry}"); ${script(entry)}`];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  return { printed: stdout.trim().split("\n"), stderr };
}

test("classes keep their names, even when both games use the same one", async () => {
  const { printed } = await run(() => "console.log(names.join());");
  expect(printed.at(-1)).toBe("HeroSheet,HeroSheet,PoolRoll");
});

test("fonts, chunks and workers have relative addresses, and fonts are woff2 only", async () => {
  const files = await built();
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
  const { printed, stderr } = await run((entry) => `await import("${entry}?v=2"); await open();`);
  expect([printed, stderr]).toEqual([["ran", "1"], ""]);
});

test("a source map leads from an error in the built script to its line in the source", async () => {
  const { stderr } = await run(() => "fail('Lost');");
  expect(stderr).toMatch(/at .*src.main\.ts:3:/);
});

test("hot reload watches files that the built system has", () => {
  const { extensions, paths } = JSON.parse(readFileSync(join(root, "dist/system.json"), "utf8")).flags.hotReload;
  const watched = filesIn(join(root, "dist")).filter((file) => paths.some((path) => `${file}/`.startsWith(`${path}/`)));
  expect(new Set(watched.map((file) => file.split("/")[0]))).toEqual(new Set(paths));
  expect(new Set(watched.map((file) => file.split(".").at(-1)))).toEqual(new Set(extensions));
});

test("a build removes stale files, keeps the packs and their pictures, and ships the manifest and licences", async () => {
  const files = await built();
  expect(files).not.toHaveProperty(["chunks/stale.js"]);
  expect(files).not.toHaveProperty(["template.json"]);
  expect(files["packs/locals/LOCK"]).toBe("held");
  expect(files["assets/token.svg"]).toBe("drawn");
  expect(JSON.parse(files["system.json"]!)).toMatchObject({ id: "time-puppets", version });
  expect(files["LICENSE"]).toContain("MIT");
  expect(files["licenses/fontsource-anton.txt"]).toContain("SIL Open Font License");
});
