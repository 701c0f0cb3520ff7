// Builds everything, unless neither the sources nor the results have changed since the last time.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fingerprint } from "./fingerprint.ts";
import { root } from "./paths.ts";

const vite = ["node_modules/vite/bin/vite.js", "build", "--logLevel", "warn"];

/** Each step's arguments to Node. */
const steps = {
  "the rules library": ["node_modules/typescript/bin/tsc", "-p", "tsconfig.rules.json"],
  "the command": [...vite, "tools/cli"],
  "the system": vite,
  "the packs and pictures": ["--import", "tsx", "tools/content/build.ts"],
  "the practice table": [...vite, "table"],
};

const topFiles = readdirSync(root).filter((name) => /\.(json|ts)$|^LICENSE$/.test(name));
// The rules journals are compiled from these.
const rulebooks = ["docs/rules-puppets.md", "docs/rules-retra.md"];
const sources = [
  ...topFiles,
  "src",
  "styles",
  "templates",
  "lang",
  "assets",
  "content",
  "table",
  "tools",
  ...rulebooks,
];
const results = ["dist", "build/rules", "build/cli.js", "build/packs", "build/table"];
const stampFile = join(root, "build/stamp");

// Taken before the build, so that a file saved while it runs is built next time.
const sourcePrint = fingerprint(root, sources);
const stamp = (): string => sourcePrint + fingerprint(root, results);

if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp()) {
  rmSync(join(root, "build/rules"), { recursive: true, force: true });
  for (const [name, args] of Object.entries(steps)) {
    console.error(`Building ${name}…`);
    if (spawnSync(process.execPath, args, { cwd: root, stdio: ["ignore", 2, 2] }).status !== 0) process.exit(1);
  }
  writeFileSync(stampFile, stamp());
}
