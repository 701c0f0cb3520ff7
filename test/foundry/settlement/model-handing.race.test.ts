import { expect, test } from "vitest";
import { openTable } from "../../harness/index.ts";
import { census, fell, handAround } from "./model/handing.ts";

const SEATS = ["guide", "guide2", "player1", "player2"];
const waiting = () => game.messages.filter(({ system }) => system.revision !== system.settled).length;
const moved = (kind) => game.messages.filter(({ type, system }) => type === kind && system.changes.length > 0).length;

test.each([
  { game: "Time Puppets", options: {}, seed: 1 },
  { game: "Retra", options: { sample: "delve" }, seed: 2 },
])("four seats hand things around at random in $game, and there are as many as before", async ({ options, seed }) => {
  const table = await openTable({ ...options, seats: SEATS, delay: 10 });
  await table.seat("guide").evaluate(fell);
  await table.idle();
  const before = await table.seat("guide").evaluate(census);
  await handAround(table, SEATS, seed);
  await expect
    .poll(() => table.idle().then(() => table.seat("player1").evaluate(waiting)), { timeout: 20_000 })
    .toBe(0);
  for (const seat of table.seats) expect(await seat.evaluate(census)).toEqual(before);
  expect(await table.seat("guide").evaluate(moved, "give")).toBeGreaterThan(5);
  if (before.coins > 0) expect(await table.seat("guide").evaluate(moved, "payment")).toBeGreaterThan(2);
  // When the lead changes during a move, two GMs may make one write. The server refuses the second, so nothing is doubled.
  const crossed = /is already taken by another Item|Item.* does not exist/;
  expect(table.errors.splice(0).filter((error) => !crossed.test(error))).toEqual([]);
});
