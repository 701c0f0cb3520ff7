import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { readBuiltSystem } from "../manifest.ts";
import { filesIn, root } from "../paths.ts";
import { budgets, startUpSize } from "../release/budgets.ts";
import { type Row, goal } from "./figures.ts";

function sizeGoal(figure: string, most: number, size: number): Row {
  const bytes = (count: number): string => `${count.toLocaleString("en")} bytes`;
  return goal(figure, `≤ ${bytes(most)}`, bytes(size), size <= most);
}

export function sizes(): Row[] {
  const dist = join(root, "dist");
  const scripts = readBuiltSystem(dist).esmodules.map((script) => join(dist, script));
  const files = Object.fromEntries(filesIn(dist).map((file) => [file, readFileSync(join(dist, file))]));
  return [
    sizeGoal("Script loaded at start, both games, gzip", budgets["start-up script, gzip"], startUpSize(scripts)),
    sizeGoal("Release zip, with content", budgets["release zip"], zipSync(files, { level: 9 }).length),
  ];
}
