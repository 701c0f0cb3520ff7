import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "./paths.ts";

/** A hash that changes when a file at or below one of the paths is added, removed, renamed or edited. */
export function fingerprint(base: string, paths: readonly string[]): string {
  const hash = createHash("sha256");
  for (const path of paths) {
    const isFile = statSync(join(base, path), { throwIfNoEntry: false })?.isFile();
    const files = isFile ? [path] : filesIn(join(base, path)).map((file) => `${path}/${file}`);
    for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(join(base, file)));
  }
  return hash.digest("hex");
}
