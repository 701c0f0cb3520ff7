import { existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf, Refusal } from "./refusal.ts";
import { readText } from "./text-file.ts";

/** The fields of `system.json` that the tools read. */
export interface Manifest {
  readonly id: string;
  readonly version: string;
  readonly esmodules: readonly string[];
  readonly styles: readonly { readonly src: string }[];
  readonly languages: readonly { readonly path: string }[];
  readonly packs?: readonly { readonly name: string; readonly path?: string }[];
}

/** Reads a JSON file, with or without a byte-order mark. */
export function readJson(path: string): unknown {
  try {
    return JSON.parse(readText(path));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

/** The manifest of a built system, once every file that it names has been found. */
export function readBuiltSystem(folder: string): Manifest {
  const mustHave = (path: string): string => {
    if (existsSync(join(folder, path))) return join(folder, path);
    throw new Refusal(`The built system in ${folder} lacks ${path}. Run "npm run build".`);
  };
  const manifest = readJson(mustHave("system.json")) as Manifest;
  for (const script of manifest.esmodules) mustHave(script);
  for (const { src } of manifest.styles) mustHave(src);
  for (const { path } of manifest.languages) mustHave(path);
  for (const { name, path = `packs/${name}` } of manifest.packs ?? []) mustHave(path);
  return manifest;
}
