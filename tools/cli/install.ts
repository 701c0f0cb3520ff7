import fs from "node:fs";
import { dirname, join, sep } from "node:path";
import { readBuiltSystem, readJson } from "../manifest.ts";
import { systemId } from "../paths.ts";
import { messageOf, Refusal } from "../refusal.ts";
import { foreignFiles, hashFiles, RECORD } from "./installed-files.ts";
import { findOpenPack } from "./open-packs.ts";

export interface Installation {
  /** The built system. */
  readonly source: string;
  /** The folder that holds Foundry's `Data`. */
  readonly data: string;
  readonly link?: boolean;
}

export interface Installed {
  readonly target: string;
  /** The folder that holds the old copy's changed files, if it had any. */
  readonly backup?: string | undefined;
}

/** Beside the target, so that each rename is atomic; one level down, so that Foundry never sees a second manifest. */
const STAGING_PREFIX = `.${systemId}-`;

/**
 * Puts the system in Foundry's data folder, whole or not at all. The new copy is put together in a staging folder, with
 * the user's own files from the old one, and only then takes its place.
 */
export async function install({ source, data, link = false }: Installation): Promise<Installed> {
  const { version } = readBuiltSystem(source);
  const systems = join(data, "Data/systems");
  const target = join(systems, systemId);
  try {
    fs.mkdirSync(systems, { recursive: true });
    restoreInterrupted(systems, target);
    const existing = entryAt(target);
    // A link is itself replaced, never followed, so whatever it points to is safe.
    const hasCopy = existing !== undefined && !existing.isSymbolicLink();
    if (hasCopy) checkIsCopy(target, source);
    await checkMayReplace(target, version);

    const staging = fs.mkdtempSync(join(systems, STAGING_PREFIX));
    const [fresh, old] = [join(staging, "new"), join(staging, "old")];
    try {
      if (link) stageLink(source, fresh, hasCopy ? target : undefined);
      else stageCopy(source, fresh);
      const backup = hasCopy && !link ? carryOver(target, fresh) : undefined;
      if (existing) fs.renameSync(target, old);
      fs.renameSync(fresh, target);
      discard(staging);
      return { target, backup };
    } catch (error) {
      if (entryAt(old)) fs.renameSync(old, target);
      discard(staging);
      throw error;
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      `Could not install into ${target}: ${messageOf(error)}\nClose Foundry, and check that you may write there.`,
    );
  }
}

function entryAt(path: string): fs.Stats | undefined {
  return fs.lstatSync(path, { throwIfNoEntry: false });
}

function refusal(target: string, reason: string, advice = "Move it away and try again."): Refusal {
  return new Refusal(`${target} ${reason}, so it was left as it is. ${advice}`);
}

/** A run that was stopped between its two renames has left the old copy in its staging folder. */
function restoreInterrupted(systems: string, target: string): void {
  for (const name of fs.readdirSync(systems).filter((entry) => entry.startsWith(STAGING_PREFIX))) {
    const old = join(systems, name, "old");
    if (entryAt(target) || !entryAt(old) || !entryAt(join(systems, name, "new"))) continue;
    fs.renameSync(old, target);
    discard(join(systems, name));
  }
}

function checkIsCopy(target: string, source: string): void {
  const has = (name: string): boolean => fs.existsSync(join(target, name));
  if (!fs.statSync(target).isDirectory()) throw refusal(target, "is not a folder");
  if (has(".git") || has("package.json")) throw refusal(target, "is a source checkout");
  if ((fs.realpathSync(source) + sep).startsWith(fs.realpathSync(target) + sep))
    throw refusal(target, "holds the copy being installed");
  if (!has("system.json")) throw refusal(target, "has no system.json");
}

async function checkMayReplace(target: string, version: string): Promise<void> {
  const { id = systemId, version: current } = manifestOf(target);
  if (id !== systemId) throw refusal(target, `holds another system, ${JSON.stringify(id)}`);
  if (typeof current === "string" && isNewer(current, version))
    throw refusal(target, `holds version ${current}, which is newer than ${version}`);
  const pack = await findOpenPack(target);
  if (pack) throw refusal(target, `has its pack "${pack}" open in another program`, "Close Foundry and try again.");
}

/** A broken manifest says nothing, and installing again is how it is repaired. */
function manifestOf(folder: string): { id?: unknown; version?: unknown } {
  try {
    return readJson(join(folder, "system.json")) ?? {};
  } catch {
    return {};
  }
}

/** 0.10.0 is newer than 0.9.0, and 1.0.0 than 1.0.0-beta.2. */
function isNewer(first: string, second: string): boolean {
  // A release is given a tag that sorts after every prerelease's.
  const sortable = (version: string): string => (version.includes("-") ? version : `${version}-zzz`);
  return sortable(first).localeCompare(sortable(second), "en", { numeric: true }) > 0;
}

function stageLink(source: string, fresh: string, oldCopy: string | undefined): void {
  if (oldCopy) {
    const { added, changed } = foreignFiles(oldCopy, hashFiles(source));
    const [first] = [...added, ...changed];
    if (first) throw refusal(oldCopy, `has added or changed files, such as ${first}, which a link cannot keep`);
  }
  // A junction needs no administrator on Windows; elsewhere it is an ordinary link.
  fs.symlinkSync(source, fresh, "junction");
}

function stageCopy(source: string, fresh: string): void {
  fs.cpSync(source, fresh, { recursive: true, dereference: true });
  fs.writeFileSync(join(fresh, RECORD), JSON.stringify(hashFiles(fresh), null, 2));
}

/** Added files keep their places. Changed ones must make way, and go to a backup folder, whose path is returned. */
function carryOver(target: string, fresh: string): string | undefined {
  const { added, changed } = foreignFiles(target, hashFiles(fresh));
  const copy = (path: string, folder: string): void => {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    const faithfully = { recursive: true, verbatimSymlinks: true, preserveTimestamps: true };
    fs.cpSync(join(target, path), join(folder, path), faithfully);
  };
  for (const path of added) {
    if (entryAt(join(fresh, path)))
      throw refusal(target, `has a ${path} of yours where this version has its own`, "Move that away and try again.");
    copy(path, fresh);
  }
  if (changed.length === 0) return undefined;
  const backup = join("backups", new Date().toISOString().replaceAll(":", "-"));
  for (const path of changed) copy(path, join(fresh, backup));
  return join(target, backup);
}

/** Failing to tidy up does not change what is installed, so it is only a warning. */
function discard(staging: string): void {
  try {
    fs.rmSync(staging, { recursive: true, maxRetries: 3 });
  } catch (error) {
    console.warn(`Could not remove ${staging}, which is safe to delete: ${messageOf(error)}`);
  }
}
