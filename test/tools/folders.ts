import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { filesIn } from "../../tools/paths.ts";

type Files = Record<string, string | Uint8Array>;

export function write(folder: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** A temporary folder with these files, removed when the test ends. Its name has a space and an accent. */
export function folderWith(files: Files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "puppets é ")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  write(folder, files);
  return folder;
}

export function contents(folder: string) {
  return Object.fromEntries(filesIn(folder).map((file) => [file, readFileSync(join(folder, file), "utf8")]));
}

export function under(prefix: string, files: Files) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${prefix}/${path}`, content]));
}

export const manifest = {
  id: "time-puppets",
  version: "1.2.3",
  esmodules: ["time-puppets.js"],
  styles: [{ src: "time-puppets.css" }],
  languages: [{ path: "lang/en.json" }],
  packs: [{ name: "locals", path: "packs/locals" }],
};

/** The files of a small built system. */
export const builtSystem = {
  "system.json": JSON.stringify(manifest),
  "time-puppets.js": "export {};",
  "time-puppets.css": "a {}",
  "lang/en.json": "{}",
  "packs/locals/CURRENT": "pack",
};
