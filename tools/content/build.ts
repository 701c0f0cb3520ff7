// Writes the packs and the pictures: dist/packs and dist/assets for Foundry, build/packs for the practice table.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { root } from "../paths.ts";
import { Refusal, messageOf, runCommand } from "../refusal.ts";
import type { Source } from "./documents.ts";
import { COLLECTIONS, type Pack, compileContent } from "./packs.ts";

/** The lists whose members have rows of their own in a pack. An Adventure is one row. */
const EMBEDDED: Readonly<Record<string, string>> = { actors: "items", journal: "pages", tables: "results" };

function write(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

function keyed(collection: string, source: Source, parent = ""): Source {
  const path = parent + source._id;
  const field = EMBEDDED[collection];
  const children = field && source[field];
  const embedded = field &&
    Array.isArray(children) && { [field]: children.map((child) => keyed(`${collection}.${field}`, child, `${path}.`)) };
  return { ...source, ...embedded, _key: `!${collection}!${path}` };
}

async function writePack({ name, type, documents, folders }: Pack): Promise<void> {
  const folderRows = folders.map((folder) => keyed("folders", folder));
  write(join(root, "build/packs", `${name}.json`), JSON.stringify([...folderRows, ...documents]));
  const sources = mkdtempSync(join(tmpdir(), `${name}-`));
  for (const row of [...folderRows, ...documents.map((source) => keyed(COLLECTIONS[type], source))]) {
    write(join(sources, `${row._id}.json`), JSON.stringify(row));
  }
  try {
    await compilePack(sources, join(root, "dist/packs", name));
    // The database's notes on this build are no part of the pack.
    for (const log of ["LOG", "LOG.old"]) rmSync(join(root, "dist/packs", name, log), { force: true });
  } catch (error) {
    throw new Refusal(`Cannot write dist/packs/${name}: ${messageOf(error)}. Close any world that has it open.`);
  } finally {
    rmSync(sources, { recursive: true });
  }
}

await runCommand(async () => {
  const { packs, assets } = compileContent(root);
  for (const folder of ["dist/assets", "build/packs"]) rmSync(join(root, folder), { recursive: true, force: true });
  for (const [path, content] of assets) write(join(root, "dist/assets", path), content);
  await Promise.all(packs.map(writePack));
  const stale = readdirSync(join(root, "dist/packs")).filter((folder) => !packs.some(({ name }) => name === folder));
  for (const folder of stale) rmSync(join(root, "dist/packs", folder), { recursive: true });
});
