import fs from "node:fs";
import { join, sep } from "node:path";
import { readBuiltSystem, readJson } from "../manifest.ts";
import { systemId } from "../paths.ts";
import { messageOf, Refusal } from "../refusal.ts";

export interface Installation {
  /** The built system. */
  readonly source: string;
  /** The folder that holds Foundry's `Data`. */
  readonly data: string;
  readonly link?: boolean;
}

/** Puts the system in Foundry's data folder, whole or not at all, and returns where. */
export function install({ source, data, link = false }: Installation): string {
  readBuiltSystem(source);
  const systems = join(data, "Data/systems");
  const target = join(systems, systemId);
  try {
    const existing = fs.lstatSync(target, { throwIfNoEntry: false });
    // A link is itself replaced, never followed, so whatever it points to is safe.
    if (existing && !existing.isSymbolicLink()) checkReplaceable(target, source);
    fs.mkdirSync(systems, { recursive: true });

    // Beside the target, so that each rename is atomic; one level down, so that Foundry never sees a second manifest.
    const staging = fs.mkdtempSync(join(systems, `.${systemId}-`));
    const [fresh, old] = [join(staging, "new"), join(staging, "old")];
    try {
      // A junction needs no administrator on Windows; elsewhere it is an ordinary link.
      if (link) fs.symlinkSync(source, fresh, "junction");
      else fs.cpSync(source, fresh, { recursive: true, dereference: true });
      if (existing) fs.renameSync(target, old);
      fs.renameSync(fresh, target);
    } catch (error) {
      if (fs.lstatSync(old, { throwIfNoEntry: false })) fs.renameSync(old, target);
      discard(staging);
      throw error;
    }
    discard(staging);
    return target;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      `Could not install into ${target}: ${messageOf(error)}\nClose Foundry, and check that you may write there.`,
    );
  }
}

/** Failing to tidy up does not change what is installed, so it is only a warning. */
function discard(staging: string): void {
  try {
    fs.rmSync(staging, { recursive: true, maxRetries: 3 });
  } catch (error) {
    console.warn(`Could not remove ${staging}, which is safe to delete: ${messageOf(error)}`);
  }
}

function checkReplaceable(target: string, source: string): void {
  const refuse = (reason: string): never => {
    throw new Refusal(`${target} ${reason}, so it was left as it is. Move it away and try again.`);
  };
  if (!fs.statSync(target).isDirectory()) refuse("is not a folder");
  if ([".git", "package.json"].some((name) => fs.existsSync(join(target, name)))) refuse("is a source checkout");
  if ((fs.realpathSync(source) + sep).startsWith(fs.realpathSync(target) + sep))
    refuse("holds the copy being installed");
  const id = installedId(target);
  if (id !== undefined && id !== systemId) refuse(`holds another system, ${JSON.stringify(id)}`);
}

/** A copy whose manifest is missing or broken has no id, and installing again is how it is repaired. */
function installedId(folder: string): unknown {
  try {
    return (readJson(join(folder, "system.json")) as { id?: unknown }).id;
  } catch {
    return undefined;
  }
}
