import { expect, test } from "vitest";
import { openTable } from "../harness/index.ts";
import { sit } from "../harness/sitting.ts";

test.each(["solo", "solo-retra"])("from cover, %s lasts about five rounds and is more often won", async (sample) => {
  const { guide } = await openTable({ sample, seats: ["guide"] });
  const { wins, medianRounds } = await guide.evaluate(async () => {
    await game.system.api.addCondition(game.actors.contents[0], "cover");
    return game.system.api.forecast();
  });
  expect(medianRounds).toBe(5);
  expect(wins.vacationers ?? wins.adventurers).toBeCloseTo(sample === "solo" ? 0.78 : 0.64, 1);
});

test.each([
  ["solo", "Dot Matrix", "wounds"],
  ["solo-retra", "Hild Oddboots", "hits"],
])("in %s the foes stop while %s is down, and play on once she is up again", async (sample, name, harm) => {
  const { table, guide } = await sit({ sample, seats: ["guide"] });
  const volleys = () => guide.read(() => game.messages.filter(({ type }) => type === "volley").length);
  await guide.update(name, { [`system.${harm}.value`]: 5 });
  await guide.run(() => game.combat.update({ turn: 1 }));
  expect(await volleys()).toBe(0);
  await table.dice("guide", Array(40).fill(1));
  await guide.update(name, { [`system.${harm}.value`]: 0 });
  await expect.poll(() => guide.acting()).toBe(name);
  expect(await volleys()).toBe(2);
});
