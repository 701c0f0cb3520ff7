import { expect, test } from "vitest";
import { text, texts } from "../harness/seat.ts";
import { sit } from "../harness/sitting.ts";
import { THREE, wounds } from "./fight.ts";

/** Attacks from the tracker, once for each pair of a target and two dice. */
async function act(seat, name, ...attacks) {
  for (const [target, ...faces] of attacks) {
    const aim = seat.row(target).locator("[data-action=pickTarget]");
    if ((await aim.getAttribute("aria-pressed")) !== "true") await seat.click(aim);
    await seat.dice(...faces);
    await seat.press(seat.row(name), "attack");
  }
}

async function turn(seat, name, ...attacks) {
  expect(await seat.acting()).toContain(name);
  await act(seat, name, ...attacks);
  await seat.press(seat.find("#combat"), "endTurn");
}

test("the sample fight is played to its end", async () => {
  const { guide, player1, player2, notices } = await sit({ seats: THREE });
  await turn(player1, "Dot", ["Knuckles", 4, 5], ["Knuckles", 6, 6]);
  await act(guide, "Two-Step", ["Dot", 4, 4]);
  await turn(guide, "Lefty", ["Dot", 4, 5]);
  await turn(guide, "Big Sal", ["Scoop", 6, 6]);
  await player2.target("Lefty", "Two-Step", "Big Sal");
  await player2.dice(6, 5);
  await player2.click((await player2.sheet("Scoop")).getByRole("button", { name: /^Flash powder/ }));
  await turn(player2, "Scoop");
  expect(await wounds(player1, "Dot", "Scoop", "Lefty", "Two-Step", "Big Sal")).toEqual([1, 3, 3, 3, 2]);

  await turn(player1, "Dot", ["Lefty", 2, 3], ["Two-Step", 2, 3]);
  await turn(guide, "Big Sal", ["Dot", 2, 2]);
  await player2.target();
  await turn(player2, "Scoop", ["Big Sal", 5, 5]);
  await turn(player1, "Dot", ["Big Sal", 3, 4]);
  expect(await texts(player2.find("#combat .combatant:not([data-out]) .tp-name"))).toEqual([
    "Dot Matrix",
    "Scoop Tomorrow",
  ]);
  expect(await player2.find("#board .token.dead").count()).toBe(4);
  expect(await guide.read(() => game.combat.round)).toBe(3);
  expect(await guide.find("#chat :is(.tp-mark, .tp-notice)").count()).toBe(0);

  await guide.click("#combat [data-action=endCombat]");
  await guide.click(".dialog [data-action=yes]");
  expect(await text(player1.find("#combat .tp-empty"))).toMatch(/^Nobody is fighting/);
  expect([await wounds(player1, "Dot", "Scoop"), notices()]).toEqual([[2, 3], []]);
});
