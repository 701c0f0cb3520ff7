import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * Whether another program, such as Foundry, has a pack open. Even a failed attempt to open a database changes its
 * folder, so this opens an empty one that shares the pack's lock file.
 */
async function isOpen(lockFile: string): Promise<boolean> {
  const { ClassicLevel } = await import("classic-level");
  const probe = fs.mkdtempSync(join(tmpdir(), "pack-lock-"));
  try {
    fs.symlinkSync(lockFile, join(probe, "LOCK"));
    const database = new ClassicLevel(probe);
    await database.open();
    await database.close();
    return false;
  } catch (error) {
    if ((error as { cause?: { code?: string } }).cause?.code === "LEVEL_LOCKED") return true;
    throw error;
  } finally {
    fs.rmSync(probe, { recursive: true });
  }
}

/** The name of a pack of this system that is open, if any is. */
export async function findOpenPack(system: string): Promise<string | undefined> {
  const packs = join(system, "packs");
  // Windows itself refuses to move a folder in which a file is open.
  if (process.platform === "win32" || !fs.existsSync(packs)) return undefined;
  for (const name of fs.readdirSync(packs)) {
    const lockFile = join(packs, name, "LOCK");
    if (fs.existsSync(lockFile) && (await isOpen(lockFile))) return name;
  }
  return undefined;
}
