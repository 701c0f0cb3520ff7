import { expect, test } from "vitest";
import { atTurnStart, inForce, reasonsFrom, roundsLeft } from "../../../src/dice/conditions.ts";

function given(more) {
  return {
    id: "burning",
    name: "Burning",
    effects: {},
    lasts: "rounds",
    rounds: 2,
    combat: "a",
    first: 3,
    fights: 0,
    ...more,
  };
}

function at(begun, ended, combat = "a", first = 1) {
  return { fights: 0, clocks: [{ combat, first, begun, ended }] };
}

test("P41 n rounds end as the bearer ends the nth turn that they begin with it", () => {
  const moments = [at(2, 1), at(2, 2), at(3, 2), at(3, 3), at(4, 3), at(4, 4)];
  expect(moments.map((time) => roundsLeft(given({}), time))).toEqual([2, 2, 2, 1, 1, 0]);
  const { clocks } = at(9, 9);
  expect([2, 3, 4, 5].map((round) => atTurnStart([given({})], round, clocks[0], 0).length)).toEqual([0, 1, 1, 0]);
});

test("P41 rounds end with the fight, and those given outside one count in the next", () => {
  expect([{ fights: 0, clocks: [] }, at(1, 1, "b")].map((time) => roundsLeft(given({}), time))).toEqual([0, 0]);
  const outside = given({ combat: "", first: 0 });
  const times = [{ fights: 0, clocks: [] }, at(1, 1), at(5, 5, "a", 5), { ...at(0, 0), fights: 1 }];
  expect(times.map((time) => roundsLeft(outside, time))).toEqual([2, 1, 1, 0]);
});

test("P40 the same condition twice is one, with the longer time left", () => {
  const twice = [given({ first: 1, rounds: 4 }), given({ first: 4, rounds: 2 })];
  for (const list of [twice, twice.toReversed()]) expect(inForce(list, at(3, 3))).toMatchObject([{ rounds: 2 }]);
  expect(inForce([given({ lasts: "removed" }), ...twice], at(3, 3))).toMatchObject([{ lasts: "removed" }]);
});

test("P40 different conditions add up, each under its name", () => {
  const conditions = [
    { name: "Prone", effects: { attacks: -2 } },
    { name: "Cover", effects: {} },
    { name: "Blinded", effects: { attacks: -4 } },
  ];
  expect(reasonsFrom(conditions, "attacks").map(({ label, amount }) => [label, amount])).toEqual([
    ["Prone", -2],
    ["Blinded", -4],
  ]);
});
