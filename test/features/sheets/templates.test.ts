import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, root } from "../../../tools/paths.ts";

const folder = join(root, "templates");
const inputs = filesIn(folder).flatMap(
  (file) => readFileSync(join(folder, file), "utf8").match(/<input [^>]*>/g) ?? [],
);

test("every number is typed as text, with both its bounds, since a number input drops signs and commas", () => {
  const numbers = inputs.filter((input) => /"number"|"numeric"| min=| max=/.test(input));
  expect(numbers.length).toBeGreaterThan(0);
  expect(numbers.filter((input) => !/type="text".* min=.* max=/.test(input))).toEqual([]);
});
