import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesIn } from "../paths.ts";

export const MAX_ZIP_BYTES = 3 * 1024 * 1024;

/** The gzipped size of every script in a built system, whether it loads at start or on demand. */
export function scriptSize(dist: string): number {
  const scripts = filesIn(dist).filter((file) => file.endsWith(".js"));
  return scripts.reduce((size, file) => size + gzipSync(readFileSync(join(dist, file))).length, 0);
}

export function formatBytes(count: number): string {
  return `${count.toLocaleString("en")} bytes`;
}
