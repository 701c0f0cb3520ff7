import { describe, expect, test } from "vitest";
import type { Seat } from "../../harness/seat.ts";
import { sit } from "../../harness/sitting.ts";
import { hazard, nextRound, nextTurn, results, wounds } from "./fight.ts";

function give(seat: Seat, who: string, id: string | object, rounds?: number) {
  return seat.run(
    ({ api, actor }, [name, condition, count]) =>
      api.addCondition(actor(name), condition, { rounds: count ?? undefined }),
    [who, id, rounds],
  );
}

function statuses(seat: Seat, who: string) {
  return seat.read(({ actor }, name) => [...actor(name).statuses].toSorted(), who);
}

/** The statuses of the effects that the token shows. */
function shown(seat: Seat, who: string) {
  return seat.read(
    ({ actor }, name) =>
      actor(name)
        .appliedEffects.flatMap((effect) => [...effect.statuses])
        .toSorted(),
    who,
  );
}

function stepBack(guide: Seat) {
  return guide.run(() => game.combat.previousTurn());
}

describe("time (P41)", () => {
  test("two rounds of burning deal two cards, and end as the second turn does", async () => {
    const { guide, player1 } = await sit();
    await give(guide, "Knuckles", "burning", 2);
    expect([await statuses(player1, "Knuckles"), await shown(player1, "Knuckles")]).toEqual([["burning"], ["burning"]]);
    await nextTurn(guide);
    expect(await results(player1.card)).toEqual(["Knuckles 1 wound"]);
    await nextRound(guide);
    await nextTurn(guide);
    expect([await wounds(guide, "Knuckles"), await statuses(player1, "Knuckles")]).toEqual([[2], ["burning"]]);
    await nextTurn(guide);
    expect([await statuses(player1, "Knuckles"), await shown(player1, "Knuckles")]).toEqual([[], []]);
    await nextRound(guide);
    await nextRound(guide);
    expect(await wounds(guide, "Knuckles")).toEqual([2]);
  });

  test("stepping back and forward neither repeats a tick, even an undone one, nor costs a round", async () => {
    const { guide } = await sit();
    await give(guide, "Knuckles", "burning", 1);
    await nextTurn(guide);
    await guide.press(guide.card, "undo");
    await nextTurn(guide);
    await stepBack(guide);
    expect(await shown(guide, "Knuckles")).toEqual(["burning"]);
    await guide.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
    await stepBack(guide);
    await nextTurn(guide);
    expect([await wounds(guide, "Knuckles"), await guide.cards.count()]).toEqual([[0], 0]);
  });

  test("a death ends every condition, and its undo brings them back without the harm of the turns between", async () => {
    const { guide } = await sit();
    await give(guide, "Knuckles", "burning");
    await hazard(guide, "Knuckles", 4);
    expect([await statuses(guide, "Knuckles"), await shown(guide, "Knuckles")]).toEqual([["dead"], ["dead"]]);
    await nextRound(guide);
    await guide.press(guide.card, "undo");
    expect(await shown(guide, "Knuckles")).toEqual(["burning"]);
    await nextTurn(guide);
    expect(await wounds(guide, "Knuckles")).toEqual([1]);
  });
});

describe("statuses", () => {
  test("toggling a status, and a module's effect with one, count as the condition", async () => {
    const { guide, player1 } = await sit();
    const held = () => guide.read(({ actor }) => actor("Dot").system.held.map(({ id }) => id));
    await player1.run(({ actor }) => actor("Dot").toggleStatusEffect("cover"));
    await player1.run(({ actor }) =>
      actor("Dot").createEmbeddedDocuments("ActiveEffect", [{ name: "Down", statuses: ["prone"] }]),
    );
    expect([await held(), await shown(guide, "Dot")]).toEqual([
      ["cover", "prone"],
      ["cover", "prone"],
    ]);
    await player1.run(({ actor }) =>
      actor("Dot")
        .effects.find((effect) => effect.statuses.has("cover"))
        .delete(),
    );
    await player1.run(({ actor }) => actor("Dot").toggleStatusEffect("prone"));
    expect([await held(), await shown(guide, "Dot"), await statuses(guide, "Dot")]).toEqual([[], [], []]);
  });
});
