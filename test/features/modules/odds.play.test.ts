import { expect, test } from "vitest";
import { sit } from "../../harness/sitting.ts";
import { odds, rowOf } from "../../puppets/fight.ts";
import { runExample } from "./examples.ts";

test("the manual's example of prepareAction lowers the odds of a ranged attack alone", async () => {
  const { guide } = await sit({ seats: ["guide"] });
  await runExample("`time-puppets.prepareAction`", guide);
  const sheet = await guide.sheet("Dot");
  expect([await odds(rowOf(sheet, "Tommy gun")), await odds(rowOf(sheet, "Hatpin"))]).toEqual(["+5", "+3"]);
});
