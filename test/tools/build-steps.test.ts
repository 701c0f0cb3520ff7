import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildChanged } from "../../tools/build-steps.ts";
import { folderWith, write } from "./folders.ts";

/** Steps that each copy a file, and note that they ran. One whose file is missing fails. */
const steps = ["a", "b"].map((name) => ({
  name,
  args: [
    "-e",
    `fs.appendFileSync("ran", "${name}"); fs.existsSync("${name}") ? fs.copyFileSync("${name}", "build/${name}") : process.exit(1)`,
  ],
  sources: [name],
  results: [`build/${name}`],
}));

test("a step runs again only when its sources or its results have changed, or it failed", () => {
  const folder = folderWith({ a: "1", b: "1" });
  const build = (files = {}) => {
    write(folder, { ...files, ran: "" });
    return [buildChanged(folder, steps), readFileSync(join(folder, "ran"), "utf8")];
  };
  expect(build()).toEqual([true, "ab"]);
  expect(build()).toEqual([true, ""]);
  expect(build({ b: "2" })).toEqual([true, "b"]);
  expect(build({ "build/a": "edited" })).toEqual([true, "a"]);
  rmSync(join(folder, "a"));
  expect(build({ b: "3" })).toEqual([false, "a"]);
  expect(build()).toEqual([false, "a"]);
  expect(build({ a: "2" })).toEqual([true, "ab"]);
});
