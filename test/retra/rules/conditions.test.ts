import { expect, test } from "vitest";
import { totalOf } from "../../../src/dice/reasons.ts";
import * as retra from "../../../src/retra/rules/index.ts";

const having = (...ids) => ids.map((name) => ({ name, ...retra.CONDITIONS.standard[name] }));
const reasons = (reach, own, theirs, activity = "combat") =>
  retra.contestReasons({ activity, reach }, { hitDice: 1, influences: own }, { hitDice: 1, influences: theirs });
const dice = (...args) =>
  reasons(...args)
    .map(totalOf)
    .join("v");

test.each([
  // The bearer acts in melee, at range and otherwise, and is then acted against in the same three ways.
  ["blessed", "2v1 2v1 2v1 1v2 1v2 1v2"],
  ["cover", "1v1 1v1 1v1 1v1 1v2 1v1"],
  ["prone", "1v2 1v1 1v1 2v1 1v1 1v1"],
  ["blinded", "1v2 1v2 1v2 2v1 2v1 2v1"],
  ["asleep", "1v1 1v1 1v1 1v1 1v1 1v1"],
])("R32 the dice of %s", (id, expected) => {
  const reaches = ["melee", "ranged", ""];
  const pools = [
    ...reaches.map((reach) => dice(reach, having(id), [])),
    ...reaches.map((reach) => dice(reach, [], having(id))),
  ];
  expect(pools.join(" ")).toBe(expected);
});

test("R32 different conditions add up, each under its name", () => {
  expect(reasons("melee", having("blessed"), having("prone", "blinded"))[0]).toEqual([
    { id: "base", amount: 1 },
    { id: "condition", amount: 1, label: "blessed" },
    { id: "opponent", amount: 1, label: "blinded" },
    { id: "opponent", amount: 1, label: "prone" },
  ]);
});

test("R3 R32 dice for one kind of action count in that kind alone, and are summed before the minimum", () => {
  const hoarse = { name: "Hoarse", effects: { magic: -2 } };
  expect(dice("", [hoarse, ...having("blessed")], [], "magic")).toBe("1v1");
  expect(dice("", [hoarse, ...having("blessed")], [], "talent")).toBe("2v1");
});

test("R32 held takes the move, and asleep and paralysed the whole turn", () => {
  const turnOf = (id) => [
    retra.feetWith(having(id), retra.ORDINARY),
    retra.actionsWith(having(id)),
    retra.isSkipped(having(id)),
  ];
  expect(turnOf("prone")).toEqual([50, 1, false]);
  expect(turnOf("held")).toEqual([0, 1, false]);
  expect(turnOf("asleep")).toEqual([0, 0, true]);
  expect(turnOf("paralysed")).toEqual([0, 0, true]);
  expect(having("asleep", "paralysed").map(retra.isEndedByHit)).toEqual([true, false]);
});

test("R32 burning and poisoned each deal 1 hit a turn, and a danger counts once", () => {
  expect(retra.hitsEachTurn(having("burning", "poisoned", "held"))).toBe(2);
  const hex = { name: "Hex", effects: { cursed: 1, extreme: 1 } };
  expect(retra.dangersFrom([hex, ...having("cursed")])).toEqual(["extreme", "cursed"]);
});

test("R30 R32 a downed adventurer is not finished, but a downed creature is", () => {
  const finished = (role, hits) => retra.isFinished({ role, hitDice: 1, armor: 1 }, hits);
  expect([finished("adventurer", 2), finished("adventurer", 3), finished("creature", 2)]).toEqual([false, true, true]);
});
