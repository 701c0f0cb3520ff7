import { expect, test } from "vitest";
import { sit } from "../harness/sitting.ts";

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
