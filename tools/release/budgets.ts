import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { parseSync } from "vite";
import { Refusal } from "../refusal.ts";

export const budgets = { "start-up script, gzip": 40 * 1024, "release zip": 2 * 1024 * 1024 };

/** The gzipped size of some scripts and all that they import at once. Chunks loaded on demand do not count. */
export function startUpSize(scripts: readonly string[]): number {
  const files = new Set(scripts);
  let size = 0;
  for (const file of files) {
    const code = readFileSync(file, "utf8");
    size += gzipSync(code).length;
    for (const statement of parseSync(file, code).program.body) {
      if ("source" in statement && statement.source) files.add(join(dirname(file), statement.source.value));
    }
  }
  return size;
}

/** Describes a size against its budget, and refuses one that is over. */
export function checkBudget(name: keyof typeof budgets, size: number): string {
  const report = `${name}: ${size.toLocaleString("en")} of ${budgets[name].toLocaleString("en")} bytes`;
  if (size > budgets[name]) throw new Refusal(`Over budget. ${report}`);
  return report;
}
