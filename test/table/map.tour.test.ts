import { expect, test } from "vitest";
import { openProbe } from "./probe-system.ts";

test("turn events run on the active GM alone, and a drag is recorded until it is undone", async () => {
  const table = await openProbe({ seats: ["guide2", "guide", "player1"] });
  await table.seat("guide2").click("[data-action=startCombat]");
  await table.idle();
  await table.dragToken("player1", "Hero", [4, 2], async () =>
    expect(await table.player1.textContent(".ruler-label")).toBe("20 ft"),
  );
  expect(await table.guide.evaluate(`token("Hero").movementHistory.map(({ cost }) => cost)`)).toEqual([0, 20]);
  await table.page.keyboard.press("Control+z");
  await table.player1.click("[data-action=nextTurn]");
  await table.idle();
  expect(await table.guide.evaluate(`[token("Hero").x, token("Hero").movementHistory.length]`)).toEqual([200, 0]);
  expect(await Promise.all(table.seats.map((seat) => seat.evaluate("events")))).toEqual([
    [],
    ["round 1", "Hero", "One"],
    [],
  ]);
});

test("a deleted token leaves the combat, and a hidden one leaves a player's map", async () => {
  const table = await openProbe();
  await table.guide.evaluate(`token("One").delete().then(() => token("Two").update({ hidden: true }))`);
  await table.idle();
  expect(await table.player1.evaluate("game.combat.turns.map(({ name }) => name)")).toEqual(["Hero", "Two"]);
  expect(await table.player1.locator(".token:visible").count()).toBe(1);
  expect(await table.guide.locator(".token:visible").count()).toBe(2);
});
