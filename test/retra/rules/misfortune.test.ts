import { expect, test } from "vitest";
import { retra } from "../../../src/rules.ts";
import { amounts, frozen, shareOf, withDice } from "../../dice/throws.ts";
import { trait } from "./trait.ts";

const risk = (fields, ...traits) => frozen({ dangers: 0, keyAbility: false, traits: traits.map(trait), ...fields });
const strikes = (given, faces) => withDice(faces, (d6) => retra.misfortune(given, d6)).strikes;

test("R18 R20 a Hero who fails an attack with no dangers rolls no dice, and has no misfortune", () => {
  const attack = risk({ keyAbility: true }, "3/1");
  expect(strikes(attack, [])).toBe(false);
  expect(retra.misfortuneOdds(attack)).toBe(0);
  expect(amounts(retra.misfortunePool(attack).reasons)).toEqual({ base: 1, keyAbility: -1 });
});

test("R18 R19 a cursed, untrained Wizard with Mighty 18/6 rolls 3 dice, and is struck on any 6", () => {
  const feat = risk({ dangers: ["untrained", "cursed"] }, "18/6");
  expect(amounts(retra.misfortunePool(feat).reasons)).toEqual({ base: 1, untrained: 1, cursed: 1 });
  expect([strikes(feat, [5, 5, 5]), strikes(feat, [1, 6, 1])]).toEqual([false, true]);
  expect(retra.misfortuneOdds(feat)).toBeCloseTo(91 / 216, 12);
});

test("R18 a danger counts once, and an unknown one is refused", () => {
  expect(retra.misfortunePool(risk({ dangers: ["cursed", "cursed"] })).dice).toBe(2);
  expect(() => retra.misfortunePool(risk({ dangers: ["wet"] }))).toThrow('"wet" is no danger');
});

test("R19 with no trait it strikes on at least 4", () => {
  expect([3, 4].map((face) => strikes(risk(), [face]))).toEqual([false, true]);
});

test.each([
  ["12/5", "7/3", 3],
  ["8/6", "12/4", 6],
  ["9/6", "9/3", 3],
])("R19 R20 with %s and %s it strikes on at least %i", (a, b, threshold) => {
  for (const given of [risk({}, a, b), risk({}, b, a)])
    expect([threshold - 1, threshold].map((face) => strikes(given, [face]))).toEqual([false, true]);
});

test("R3 R5 R20 only an adventurer who acted and failed rolls", () => {
  const cases = retra.ROLES.flatMap((role) => retra.OUTCOMES.map((outcome) => [role, outcome]));
  expect(cases.filter((each) => retra.risksMisfortune(...each))).toEqual([["adventurer", "failure"]]);
});

test.each([0, 1, 2, 3])("R18 R19 the odds with %i dangers match a count of every throw", (dangers) => {
  for (const keyAbility of [false, true])
    for (const limit of [1, 2, 3, 4, 5, 6]) {
      const share = shareOf(dangers + (keyAbility ? 0 : 1), (faces) => Math.max(...faces) >= limit);
      expect(retra.misfortuneOdds(risk({ dangers, keyAbility }, `10/${limit}`))).toBeCloseTo(share, 12);
    }
});

test("R18 before a contest, the chance of misfortune is that of failing and then being struck", () => {
  const share = shareOf(4, ([a, b, theirs, luck]) => Math.max(a, b) < theirs && luck >= 4);
  expect(retra.contestMisfortuneOdds([2, 1], risk())).toBeCloseTo(share, 12);
});
