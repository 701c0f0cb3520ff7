import { expect, test } from "vitest";
import { sit } from "../harness/sitting.ts";
import { undo } from "../features/loot/handing.ts";
import { wounds } from "./fight.ts";

test("with the Guide away, what is typed after a new vacation belongs to the new trip", async () => {
  const { table, guide, player1 } = await sit();
  const spent = () => player1.read(({ item }) => item("Dot", "Medicinal gin").system.spent);
  await guide.update("Dot", { "system.wounds.value": 3 });
  await guide.run(({ item }) => item("Dot", "Medicinal gin").update({ "system.spent": 2 }));
  await table.leave("guide");
  await player1.run(({ actor }) => actor("Dot").update({ "system.wounds.value": 4 }));
  await player1.run(({ api, actor }) => api.newVacation(actor("Dot")));
  for (const value of [1, 2]) await player1.update("Dot", { "system.wounds.value": value });
  await player1.run(({ item }) => item("Dot", "Medicinal gin").update({ "system.spent": 1 }));
  await table.join("guide");
  expect([await wounds(guide, "Dot"), await spent()]).toEqual([[2], 1]);
  expect(await guide.read(({ actor }) => actor("Dot").system.trips.at(-1).died)).toBe(false);
  // As with a Guide who was there all along: the 2 wounds come on top of the old 4, up to the capacity.
  await undo(guide);
  expect(await wounds(guide, "Dot")).toEqual([5]);
});

test("with the Guide away, a dead puppet that clears its own wounds after a new vacation is still stamped as dead", async () => {
  const { table, guide, player1 } = await sit();
  await guide.update("Dot", { "system.wounds.value": 5 });
  await table.leave("guide");
  await player1.run(({ api, actor }) => api.newVacation(actor("Dot")));
  await player1.update("Dot", { "system.wounds.value": 0 });
  await table.join("guide");
  const after = await guide.read(({ actor }) => [actor("Dot").system.trips.at(-1).died, [...actor("Dot").statuses]]);
  expect([await wounds(guide, "Dot"), after]).toEqual([[0], [true, []]]);
});
