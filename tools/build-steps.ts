import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fingerprint } from "./fingerprint.ts";
import { root } from "./paths.ts";
import { readText } from "./text-file.ts";

export interface Step {
  readonly name: string;
  /** The arguments to Node. */
  readonly args: readonly string[];
  /** The files and folders that it reads. */
  readonly sources: readonly string[];
  /** The files and folders that it writes. */
  readonly results: readonly string[];
  /** Whether its results are removed first, because the step leaves stale files. */
  readonly clean?: boolean;
}

const vite = ["node_modules/vite/bin/vite.js", "build", "--logLevel", "warn"];
const tooling = ["package.json", "package-lock.json", "tsconfig.base.json", "tools"];
const library = readdirSync(join(root, "src")).flatMap((part) => [`src/${part}/rules`, `src/${part}/api-types.ts`]);
/** The rules journals are compiled from these. */
const rulebooks = ["docs/rules-puppets.md", "docs/rules-retra.md"];
/** The manifest and the content follow from the system's models, which run on the table's fields. */
const system = ["src", "lang", "assets", "system.json", "table/seat/data", "table/shared"];
const bundle = ["system.json", "LICENSE", "time-puppets.js", "time-puppets.css"];
const bundledFolders = ["chunks", "media", "lang", "licenses", "templates"];

export const steps: readonly Step[] = [
  {
    name: "the rules library",
    args: ["node_modules/typescript/bin/tsc", "-p", "tsconfig.rules.json"],
    sources: [...tooling, "tsconfig.rules.json", "src/rules.ts", "src/api.ts", "src/dice", ...library.filter(exists)],
    results: ["build/rules"],
    clean: true,
  },
  { name: "the command", args: [...vite, "tools/cli"], sources: tooling, results: ["build/cli.js"] },
  {
    name: "the system",
    args: vite,
    sources: [...tooling, ...system, "styles", "templates", "vite.config.ts", "LICENSE"],
    results: [...bundle, ...bundledFolders].map((path) => `dist/${path}`),
  },
  {
    name: "the packs and pictures",
    args: ["--import", "tsx", "tools/content/build.ts"],
    sources: [...tooling, ...system, ...rulebooks, "content"],
    results: ["dist/packs", "dist/assets", "build/packs"],
  },
  { name: "the practice table", args: [...vite, "table"], sources: [...tooling, "table"], results: ["build/table"] },
];

function exists(path: string): boolean {
  return existsSync(join(root, path));
}

/** Runs each step whose sources or results have changed since it last ran. Stops, and returns false, when one fails. */
export function buildChanged(base: string, wanted: readonly Step[]): boolean {
  mkdirSync(join(base, "build/stamps"), { recursive: true });
  for (const { name, args, sources, results, clean } of wanted) {
    const stampFile = join(base, "build/stamps", name);
    // Taken before the step, so that a file saved while it runs is built next time.
    const sourcePrint = fingerprint(base, sources);
    const stamp = (): string => sourcePrint + fingerprint(base, results);
    if (existsSync(stampFile) && readText(stampFile) === stamp()) continue;

    console.error(`Building ${name}…`);
    if (clean) for (const path of results) rmSync(join(base, path), { recursive: true, force: true });
    if (spawnSync(process.execPath, args, { cwd: base, stdio: ["ignore", 2, 2] }).status !== 0) return false;
    writeFileSync(stampFile, stamp());
  }
  return true;
}
