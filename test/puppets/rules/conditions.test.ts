import { describe, expect, test } from "vitest";
import { puppets } from "../../../src/rules.ts";

function standard(id, rounds = 0) {
  const { effects, lasts = "removed" } = puppets.CONDITIONS.standard[id];
  return { id, name: id, effects, lasts: rounds ? "rounds" : lasts, rounds };
}

test.each([
  ["cover", 0, -2, 2, 30],
  ["prone", 2, -2, 2, 30],
  ["stunned", 0, 0, 1, 30],
  ["held", 2, 2, 2, 0],
  ["unconscious", 0, 0, 0, 30],
])("P42 %s: melee against %i, ranged against %i, %i actions, speed %i", (id, ...expected) => {
  const held = [standard(id)];
  const against = [true, false].map((melee) => puppets.reasonsAgainst(held, melee)[0]?.amount ?? 0);
  expect([...against, puppets.actionsWith(held), puppets.speedWith(held, 30)]).toEqual(expected);
});

test("P41 P42 harm a turn is deadly to locals, and only burning takes hold of a puppet", () => {
  const all = ["burning", "poisoned", "bleeding", "diseased", "irradiated"].map((id) => standard(id));
  expect([[], puppets.PUPPET_IMMUNITIES].map((immune) => puppets.woundsEachTurn(all, immune))).toEqual([5, 1]);
  expect(all.filter((each) => puppets.takesHold(each, puppets.PUPPET_IMMUNITIES))).toEqual([all[0]]);
  expect(puppets.takesHold({ name: "Queasy", effects: { poison: 1, tasks: -1 } }, puppets.PUPPET_IMMUNITIES)).toBe(
    true,
  );
});

describe("the forecast", () => {
  /** The puppet acts first, and each of its attacks deals 3 wounds on any throw. */
  function duel(puppet, local, attack = {}) {
    const fighter = (id, side, more) => ({
      id,
      name: id,
      side,
      armor: 4,
      wounds: { value: 0, max: 12 },
      immunities: [],
      initiative: { weapon: 1, modifier: 0 },
      attacks: [],
      ...more,
    });
    const gun = { weapon: { initiative: 1, slow: false }, bonuses: { skill: 1, bonus: 20 }, harm: "physical" };
    const fighters = [
      fighter("a", "vacationer", { attacks: [{ ...gun, ...attack }], ...puppet }),
      fighter("b", "local", local(gun)),
    ];
    return puppets.forecast({ fighters, seed: 1, fights: 20_000 });
  }
  const unarmed = () => ({});
  const armed = (gun) => ({ attacks: [gun] });

  test("P40 P41 counts lost actions for as long as they last", () => {
    const lengths = [[], [standard("stunned")], [standard("stunned", 2)], [standard("unconscious", 3)]].map(
      (conditions) => duel({ conditions }, unarmed).medianRounds,
    );
    expect(lengths).toEqual([2, 4, 3, 5]);
  });

  test("P40 counts harm at the start of each turn, and initiative", () => {
    const burning = (rounds) => duel({ attacks: [] }, () => ({ conditions: [standard("burning", rounds)] }));
    expect([burning(0).medianRounds, burning(0).wins.vacationers, burning(11).stalemate]).toEqual([12, 1, 1]);
    const slow = (rounds) =>
      duel({ conditions: [{ ...standard("cover", rounds), effects: { initiative: 1 } }] }, armed).wins.locals;
    expect([slow(1), slow(2)]).toEqual([0, 1]);
  });

  test("P42 counts a condition that a weapon gives", () => {
    const late = { initiative: { weapon: 1, modifier: 1 } };
    expect(
      [duel(late, armed), duel(late, armed, { gives: [standard("stunned", 1)] })].map(({ wins }) => wins.vacationers),
    ).toEqual([0, 1]);
  });

  test("P40 counts a target's cover against a shot and not a blow, and helped for one roll", () => {
    const chance = (melee, conditions, charges) =>
      duel({ conditions }, () => ({ armor: 12, wounds: { value: 0, max: 1 }, conditions: [standard("cover")] }), {
        weapon: { initiative: 1, melee },
        bonuses: { skill: 3, bonus: 0 },
        charges,
      }).wins.vacationers;
    expect(chance(true, [], 1)).toBeCloseTo(10 / 36, 1.7);
    expect(chance(false, [], 1)).toBeCloseTo(3 / 36, 1.7);
    expect(chance(false, [standard("helped")], 2)).toBeCloseTo(1 - (26 / 36) * (33 / 36), 1.7);
  });
});
