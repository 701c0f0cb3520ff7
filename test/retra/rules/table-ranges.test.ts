import { expect, test } from "vitest";
import { closedUp } from "../../../src/retra/rules/table-ranges.ts";

const rangesIn = (text) =>
  text.split(" ").map((range) => [Number(range.split("-")[0]), Number(range.split("-").at(-1))]);

test.each([
  ["one die shrinks", "1d6", "1 4-6", "2-3", "1d4", "1 2-4"],
  ["a blank formula stays blank", "", "2 3", "1", "", "1 2"],
  ["with two dice, the result before takes the faces", "2d6", "2-6 8-12", "7", "2d6", "2-7 8-12"],
  ["or else the one after", "2d6", "7 8-12", "2-6", "2d6", "2-7 8-12"],
  ["faces that another result has are no hole", "1d3", "1-2 3", "2", "1d3", "1-2 3"],
  ["nor are faces that the die lacks", "1d2", "1 2", "3", "1d2", "1 2"],
])("R21 deleting a misfortune: %s", (_rule, formula, left, hole, newFormula, after) => {
  expect(closedUp({ formula, ranges: rangesIn(left) }, rangesIn(hole)[0])).toEqual({
    formula: newFormula,
    ranges: rangesIn(after),
  });
});
