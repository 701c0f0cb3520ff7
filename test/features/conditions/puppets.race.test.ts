import { describe, expect, test } from "vitest";
import { sit } from "../../harness/sitting.ts";
import { nextRound, nextTurn, strike, wounds } from "../../puppets/fight.ts";
import { give, link, shown, statuses } from "./giving.ts";

describe("one that is given by hand", () => {
  test("outlasts the new vacation that was waiting for the Guide, and its undo", async () => {
    const { table, guide, player1 } = await sit();
    await give(player1, "Dot", "prone");
    await table.leave("guide");
    await player1.run(({ api, actor }) => api.newVacation(actor("Dot")));
    await give(player1, "Dot", "cover");
    await table.join("guide");
    expect([await statuses(guide, "Dot"), await shown(guide, "Dot")]).toEqual([["cover"], ["cover"]]);
    await guide.press(guide.card, "undo");
    expect(await statuses(guide, "Dot")).toEqual(["cover", "prone"]);
  });

  test("is not used up by a roll that was made before it, with the Guide away", async () => {
    const { table, guide, player1 } = await sit();
    await give(player1, "Dot", "helped");
    await table.leave("guide");
    await strike(player1, "Dot", "Lefty", [1, 1]);
    await give(player1, "Dot", "helped");
    await table.join("guide");
    expect(await statuses(guide, "Dot")).toEqual(["helped"]);
  });

  test("shows once, with no error, when two seats set the token's statuses in the same instant", async () => {
    const { guide, player1 } = await sit({ delay: 40 });
    await give(player1, "Dot", "cover");
    // The double that the Guide's tab makes when it has not yet heard of the player's.
    await guide.run(({ actor }) => {
      const double = { ...actor("Dot").effects.contents[0].toObject(), _id: null };
      return actor("Dot").createEmbeddedDocuments("ActiveEffect", [double], { timePuppetsMirroring: true });
    });
    await Promise.all([give(player1, "Dot", "cover"), give(guide, "Dot", "cover")]);
    expect(await shown(guide, "Dot")).toEqual(["cover"]);
  });
});

describe("cards that give them (P42)", () => {
  test("a link's is timed from the click while the Guide is away, who returns to post the ticks that were missed, once", async () => {
    const { table, guide, player1 } = await sit();
    await table.leave("guide");
    await player1.target("Lefty");
    await player1.press(await link(player1, "condition burning 2"), "perform");
    await give(player1, "Dot", "burning");
    await player1.run(() => game.combat.nextRound());
    await player1.run(({ api, actor }) => api.removeCondition(actor("Dot"), "burning"));
    await player1.run(() => game.combat.nextRound());
    await table.join("guide");
    expect([await wounds(player1, "Lefty", "Dot"), await shown(player1, "Lefty"), await shown(player1, "Dot")]).toEqual(
      [[2, 1], [], []],
    );
    await table.reload();
    await nextRound(guide);
    expect(await wounds(player1, "Lefty", "Dot")).toEqual([2, 1]);
  });

  test("two GMs, one of them in two tabs, post a tick once, and a hidden fighter's is theirs alone", async () => {
    const { guide, guide2, player1 } = await sit({ seats: ["guide", "guide", "guide2", "player1"] });
    await give(guide, "Knuckles", "burning");
    await guide.run(({ token }) => token("Knuckles").update({ hidden: true }));
    await nextTurn(guide2);
    await guide.table.passTime(1800);
    expect(await wounds(guide, "Knuckles")).toEqual([1]);
    expect(await player1.html()).not.toContain("Burning");
  });
});
