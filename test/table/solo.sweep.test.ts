import { expect, test } from "vitest";
import { openTable } from "../harness/index.ts";

test.each(["solo", "solo-retra"])("from cover, %s lasts about five rounds and is more often won", async (sample) => {
  const { guide } = await openTable({ sample, seats: ["guide"] });
  const { wins, medianRounds } = await guide.evaluate(async () => {
    await game.system.api.addCondition(game.actors.contents[0], "cover");
    return game.system.api.forecast();
  });
  expect(medianRounds).toBe(5);
  expect(wins.vacationers ?? wins.adventurers).toBeCloseTo(sample === "solo" ? 0.78 : 0.64, 1);
});
