import { describe, expect, test } from "vitest";
import { text } from "../../harness/seat.ts";
import { sit } from "../../harness/sitting.ts";
import { nextTurn, wounds } from "../../puppets/fight.ts";
import { gangsTurn, left, misses, volleys } from "./playing.ts";

const stepBack = (guide) => guide.click("#combat [data-action=previousTurn]");

describe("P43 playing a turn", () => {
  test("is played once for two calls in one instant, from one GM or from two", async () => {
    const { table, guide, guide2, player1, notices } = await gangsTurn({
      seats: ["guide", "guide2", "player1"],
      delay: 20,
    });
    await guide.dice(...misses(6));
    const same = await guide.read(async ({ api }) => {
      const [first, second] = await Promise.all([api.playTurn(), api.playTurn()]);
      return first.type === "volley" && first === second;
    });
    await table.idle();
    expect([same, await volleys(guide), await guide.acting()]).toEqual([true, 1, "Big Sal"]);
    for (const seat of [guide, guide2]) await seat.dice(2, 2);
    await table.page.evaluate(() => {
      for (const { contentWindow } of document.querySelectorAll('iframe[name^="guide"]'))
        contentWindow.eval("void game.system.api.playTurn()");
    });
    await table.idle();
    expect(await text(guide.card)).toContain("had just been played");
    expect([await wounds(guide, "Dot"), await left(guide, "Big Sal"), await guide.acting()]).toEqual([
      [1],
      [1],
      "Scoop Tomorrow",
    ]);
    for (const seat of [guide, player1]) await seat.run(({ api }) => api.playTurn());
    expect(notices()).toEqual(["It is not a foe's turn.", expect.stringMatching(/GM/)]);
  });
});

describe("a solo game", () => {
  test("plays each foe's turn once, with two GMs and two tabs, through stepping back, Undo and a reload", async () => {
    const { table, guide, guide2, player1 } = await sit({ seats: ["guide", "guide", "guide2", "player1"] });
    for (const name of ["Dot", "Scoop"]) await guide.update(name, { "system.wounds.max": 40 });
    await guide.set("solo", true);
    await player1.press(player1.find("#combat"), "endTurn");
    await expect.poll(() => player1.acting(), { timeout: 10_000 }).toBe("Scoop Tomorrow");
    await stepBack(guide2);
    await stepBack(guide2);
    await guide.press(guide.card, "undo");
    await nextTurn(guide2);
    await table.reload();
    await table.passTime(1800);
    expect([await volleys(guide), await guide.acting()]).toEqual([2, "Big Sal"]);
  });
});
