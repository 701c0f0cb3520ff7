/** Tells the files that `install` put in a copy of the system from those that its user added or changed. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import { join, posix } from "node:path";
import { readJson } from "../manifest.ts";
import firstRelease from "./first-release.json";

/** A hash for each file, by its path. */
export type FileHashes = Readonly<Record<string, string>>;

/** Where an installed copy lists the files that it came with. */
export const RECORD = ".installed-files.json";

/** The files of a pack's database. Foundry renames and rewrites them, and they make sense only together. */
const DATABASE_FILE = /^packs\/[^/]+\/(\d+\.(ldb|log|sst)|MANIFEST-\d+|CURRENT|LOCK|LOG(\.old)?)$/;

export interface ForeignFiles {
  /** Not put there by `install`. */
  readonly added: readonly string[];
  /** Put there by `install`, and no longer as they were. */
  readonly changed: readonly string[];
}

/** Every file, link and empty folder below a folder, as relative paths with forward slashes. No link is followed. */
function leavesOf(folder: string, below = ""): string[] {
  const entries = fs.readdirSync(join(folder, below), { withFileTypes: true });
  if (below && entries.length === 0) return [below];
  return entries.flatMap((entry) => {
    const path = posix.join(below, entry.name);
    return entry.isDirectory() ? leavesOf(folder, path) : [path];
  });
}

function hashOf(path: string): string {
  if (!fs.lstatSync(path).isFile()) return "";
  return createHash("sha256").update(fs.readFileSync(path)).digest("hex").slice(0, 16);
}

export function hashFiles(folder: string): FileHashes {
  return Object.fromEntries(leavesOf(folder).map((path) => [path, hashOf(join(folder, path))]));
}

/** What a file is kept or replaced with: its pack's whole database, or else only itself. */
function unitOf(path: string): string {
  return DATABASE_FILE.test(path) ? `${posix.dirname(path)}/` : path;
}

/** What a copy holds that is neither as it was installed nor the same as in the build that is to replace it. */
export function foreignFiles(copy: string, build: FileHashes): ForeignFiles {
  // The first release kept no record, so its files are listed here.
  const installed = (fs.existsSync(join(copy, RECORD)) ? readJson(join(copy, RECORD)) : firstRelease) as FileHashes;
  const installedUnits = new Set(Object.keys(installed).map(unitOf));
  const shipped = Object.keys({ ...installed, ...build });
  const isEmptiedFolder = (path: string): boolean =>
    fs.lstatSync(join(copy, path)).isDirectory() && shipped.some((file) => file.startsWith(`${path}/`));
  const isShipped = (path: string): boolean =>
    (path in installed || path in build) && [installed[path], build[path]].includes(hashOf(join(copy, path)));

  const paths = leavesOf(copy).filter((path) => path !== RECORD && !isEmptiedFolder(path));
  const foreignUnits = new Set(paths.filter((path) => !isShipped(path)).map(unitOf));
  const foreign = paths.filter((path) => foreignUnits.has(unitOf(path)));
  return {
    added: foreign.filter((path) => !installedUnits.has(unitOf(path))),
    changed: foreign.filter((path) => installedUnits.has(unitOf(path))),
  };
}
