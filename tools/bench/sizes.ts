import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { filesIn, root } from "../paths.ts";
import { MAX_ZIP_BYTES, formatBytes, scriptSize } from "../release/sizes.ts";
import { type Row, goal } from "./figures.ts";

function sizeGoal(figure: string, most: number, size: number): Row {
  return goal(figure, `≤ ${formatBytes(most)}`, formatBytes(size), size <= most);
}

export function sizes(): Row[] {
  const dist = join(root, "dist");
  const files = Object.fromEntries(filesIn(dist).map((file) => [file, readFileSync(join(dist, file))]));
  return [
    sizeGoal("All script, both games, gzip", 2 * 50 * 1024, scriptSize(dist)),
    sizeGoal("Release zip, with content", MAX_ZIP_BYTES, zipSync(files, { level: 9 }).length),
  ];
}
