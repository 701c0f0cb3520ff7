import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../tools/paths.ts";
import { folderWith } from "./folders.ts";

const read = (file: string) => readFileSync(join(root, file), "utf8");
const run = (cwd: string, tool: string, ...args: string[]) =>
  spawnSync(process.execPath, [join(root, "node_modules", tool), ...args], { cwd, encoding: "utf8" }).stdout;

/** Lints each import in a file of its own, under the project's rules, and returns those that are refused. */
function refused(imports: string[][], statement = (path: string) => `import { x } from "${path}";`) {
  const files = imports.map(
    ([folder, path = ""], index) => [`src/${folder}/case-${index}.ts`, statement(path)] as const,
  );
  const config = JSON.stringify({ ...JSON.parse(read(".oxlintrc.json")), options: {} });
  const folder = folderWith({ ".oxlintrc.json": config, ...Object.fromEntries(files) });
  const report: { diagnostics: { code: string; filename: string }[] } = JSON.parse(
    run(folder, "oxlint/bin/oxlint", "--format=json"),
  );
  const faults = report.diagnostics.filter(({ code }) => code.includes("no-restricted-imports"));
  return imports.filter((_, index) => faults.some(({ filename }) => filename.endsWith(`case-${index}.ts`)));
}

const layers = ["sheets", "actions", "chat", "models", "rules"];
const pathTo = (layer: string) => (layer === "index" ? "../index.ts" : `../${layer}/x.ts`);

test.each(["puppets", "retra"])("in %s, imports run one way", (game) => {
  const from = (layer: string, targets: string[]) => targets.map((target) => [`${game}/${layer}`, pathTo(target)]);
  const upward = layers.flatMap((layer, index) => from(layer, ["index", ...layers.slice(0, index)]));
  const downward = layers.flatMap((layer, index) => from(layer, layers.slice(index + 1)));
  const dice = layers.map((layer) => [`${game}/${layer}`, "../../dice/d6.ts"]);
  expect(refused([...upward, ...downward, ...dice])).toEqual(upward);
});

test("in the core, imports run one way, so no two folders import each other", () => {
  const folders = "setup applications documents canvas cards combat settlement data dom".split(" ");
  const found = readdirSync(join(root, "src/foundry")).filter((name) => !name.endsWith(".ts"));
  expect(found.toSorted()).toEqual(folders.toSorted());
  const from = (folder: string, targets: string[]) => targets.map((to) => [`foundry/${folder}`, `../${to}/x.ts`]);
  const upward = [
    ...folders.flatMap((folder, index) => from(folder, folders.slice(0, index))),
    ...folders.map((folder) => ["foundry", `./${folder}/x.ts`]),
  ];
  const downward = folders.flatMap((folder, index) => from(folder, [...folders.slice(index + 1), "."]));
  expect(refused([...upward, ...downward])).toEqual(upward);
});

test("the games never import each other, and shared code imports neither", () => {
  const across = [
    ...layers.map((layer) => [`puppets/${layer}`, "../../retra/rules/x.ts"]),
    ...layers.map((layer) => [`retra/${layer}`, "../../puppets/rules/x.ts"]),
    ["puppets", "../retra/index.ts"],
    ["foundry", "../puppets/index.ts"],
    ["foundry/data", "../../retra/models/x.ts"],
    ["foundry", "../rules.ts"],
    ["foundry", "../../table/x.ts"],
    ["dice", "../puppets/rules/x.ts"],
  ];
  const allowed = [
    ["puppets", "./sheets/x.ts"],
    ["retra/models", "../../foundry/chat/x.ts"],
    ["foundry", "../dice/d6.ts"],
    ["dice", "./d6.ts"],
    ["puppets/rules", "./x.ts"],
  ];
  expect(refused([...across, ...allowed])).toEqual(across);
});

test("the core names no feature, and a feature is used only through its index", () => {
  const wrong = [
    ["foundry", "../features/loot/index.ts"],
    ["foundry/setup", "../../features/index.ts"],
    ["foundry/cards", "../../features/loot/index.ts"],
    ["features/loot", "../squads/volley.ts"],
    ["features/loot", "../../retra/index.ts"],
    ["puppets", "../features/loot/give.ts"],
    ["retra/chat", "../../features/loot/give.ts"],
  ];
  const allowed = [
    ["features/loot", "./give.ts"],
    ["features/loot", "../squads/index.ts"],
    ["features/loot", "../../foundry/cards/post.ts"],
    ["puppets", "../features/loot/index.ts"],
    ["retra/chat", "../../features/loot/index.ts"],
  ];
  expect(refused([...wrong, ...allowed])).toEqual(wrong);
});

test("two files may not import each other at run time, but may share types", () => {
  const config = JSON.stringify({ ...JSON.parse(read(".oxlintrc.json")), options: {} });
  const folder = folderWith({
    ".oxlintrc.json": config,
    "src/a.ts": 'import { b } from "./b.ts"; export const a = b;',
    "src/b.ts": 'import { a } from "./a.ts"; export const b = a;',
    "src/c.ts": 'import { d } from "./d.ts"; export const c = d; export type C = 1;',
    "src/d.ts": 'import type { C } from "./c.ts"; export const d: C = 1;',
  });
  const { diagnostics } = JSON.parse(run(folder, "oxlint/bin/oxlint", "--format=json"));
  const cycles = diagnostics.filter(({ code }) => code.includes("no-cycle")).map(({ filename }) => filename);
  expect(cycles.toSorted()).toEqual(["src/a.ts", "src/b.ts"]);
});

test("rules and dice import no Foundry code, and no package but the seeded generator", () => {
  const impure = [
    ["puppets/rules", "../../foundry/x.ts"],
    ["retra/rules", "es-toolkit"],
    ["dice", "node:crypto"],
    ["dice/forecast", "../../puppets/rules/x.ts"],
    ["dice/forecast", "../../rules.ts"],
    ["dice/forecast", "es-toolkit"],
  ];
  const pure = ["./x.ts", "../d6.ts", "pure-rand/generator/x"].map((path) => ["dice/forecast", path]);
  expect(refused([...impure, ...pure])).toEqual(impure);
});

test.each(['import type { X } from "PATH";', 'export * from "PATH";', 'await import("PATH");'])(
  "%s is an import too",
  (form) => {
    const upward = [["puppets/models", "../sheets/x.ts"]];
    expect(refused(upward, (path) => form.replace("PATH", path))).toEqual(upward);
  },
);

test("rules and dice compile without DOM, Foundry or Node types", () => {
  const folder = folderWith({
    "package.json": '{ "type": "module" }',
    "tsconfig.base.json": read("tsconfig.base.json"),
    "tsconfig.json": read("tsconfig.rules.json"),
    "src/dice/a.ts": "export const a = document;",
    "src/puppets/rules/a.ts": "export const a = game;",
    "src/retra/rules/a.ts": "export const a = process;",
    "src/retra/sheets/a.ts": "export const a = window;",
  });
  const unknown = run(folder, "typescript/bin/tsc", "--noEmit").match(/(?<=Cannot find name ')\w+/g);
  expect(unknown).toEqual(["document", "game", "process"]);
});
