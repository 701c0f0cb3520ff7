import { describe, expect, test } from "vitest";
import { ORDER } from "../../puppets/fight.ts";
import { texts } from "../../harness/seat.ts";
import { sit } from "../../harness/sitting.ts";
import { DOT, KNUCKLES, LEFTY, SAL, SCOOP, TWO_STEP, history, left, walk } from "./moving.ts";

const acting = (seat) => seat.read(() => game.combat.combatant.name);
const order = (seat) => seat.read(() => game.combat.turns.map(({ name }) => name));

/** All whose turn it is, turn after turn, until the round ends. */
async function restOfRound(guide) {
  const round = () => guide.read(() => game.combat.round);
  const [first, names] = [await round(), []];
  while ((await round()) === first) {
    names.push(
      ...(await texts(guide.find("#combat :is(.combatant[aria-current], [aria-current] + ol > li) .tp-name"))),
    );
    await guide.run(() => game.combat.nextTurn());
  }
  return names;
}

describe("a round that starts with no GM", () => {
  /** Dot has moved, and has readied a weapon that puts her after the gangsters. */
  async function begun() {
    const sitting = await sit();
    const { table, guide, player1 } = sitting;
    await player1.run(async ({ actor, api }) => {
      const cannon = { type: "equipment", name: "Cannon", system: { kind: "rangedSlow" } };
      await actor("Dot").createEmbeddedDocuments("Item", [cannon]);
      await api.ready(actor("Dot"), "Cannon");
    });
    await walk(player1, DOT, 2);
    await walk(guide, LEFTY, 1);
    await table.leave("guide");
    await player1.run(() => game.combat.nextRound());
    return sitting;
  }
  const NEW_ORDER = [KNUCKLES, LEFTY, TWO_STEP, DOT, SAL, SCOOP];

  test("P22 counts none of the last round's movement, and gets its order when a GM returns", async () => {
    const { table, guide, player1 } = await begun();
    expect([await left(player1, DOT), await order(player1)]).toEqual([2, ORDER]);
    await table.join("guide");
    expect([await order(player1), await acting(player1)]).toEqual([NEW_ORDER, KNUCKLES]);
    expect([await history(guide, DOT), await history(guide, LEFTY)]).toEqual([0, 0]);
    expect(await table.writesDuring(() => table.join("player2"))).toEqual([]);
    expect(await restOfRound(guide)).toEqual(NEW_ORDER);
  });

  test("P22 does not count a weapon readied after it began", async () => {
    const { table, player1 } = await begun();
    await player1.run(({ actor, api }) => api.ready(actor("Dot"), "Hatpin"));
    await table.join("guide");
    expect(await order(player1)).toEqual(NEW_ORDER);
  });

  test("leaves the turn and the new movement with whoever has begun, and gives everyone else one turn", async () => {
    const { table, guide, player1 } = await begun();
    await walk(player1, DOT, 6);
    expect(await left(player1, DOT)).toBe(1);
    await table.join("guide");
    expect([await order(player1), await left(guide, DOT), await history(guide, LEFTY)]).toEqual([NEW_ORDER, 1, 0]);
    expect(await restOfRound(guide)).toEqual(ORDER);
    expect([await left(guide, DOT), await restOfRound(guide)]).toEqual([2, NEW_ORDER]);
  });

  test("gives no second turn to someone who has ended theirs", async () => {
    const { table, guide, player1 } = await begun();
    await player1.run(() => game.combat.nextTurn());
    await table.join("guide");
    expect(await restOfRound(guide)).toEqual([KNUCKLES, LEFTY, TWO_STEP, SAL, SCOOP]);
  });

  test("is put right even if the player who began it left no note", async () => {
    const { table, player1 } = await begun();
    await player1.run(() => game.user.setFlag("time-puppets", "roundStart", { round: 0 }));
    await table.join("guide");
    expect([await order(player1), await acting(player1)]).toEqual([NEW_ORDER, KNUCKLES]);
  });

  test("R29 gets its order in Retra too", async () => {
    const { table, guide, player1 } = await sit({ sample: "delve" });
    expect(await acting(guide)).toBe("Hild Oddboots");
    await guide.update("Barrow king", { "system.traits.quick": { rating: 18, limit: 6 } });
    await table.leave("guide");
    await player1.run(() => game.combat.nextRound());
    await table.join("guide");
    expect([await acting(player1), (await order(player1))[0]]).toEqual(["Barrow king", "Barrow king"]);
  });
});
