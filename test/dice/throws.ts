import fc from "fast-check";
import { expect } from "vitest";
import { replay } from "../../src/dice/d6.ts";

export const SEEDED = { seed: 1889, numRuns: 200 };

export const face = fc.integer({ min: 1, max: 6 });

/** What a macro might pass where a number belongs. */
export const NOT_NUMBERS = [Number.NaN, Infinity, -Infinity, "3", "", null, undefined, true, {}, [2]];

/** Every way that so many dice can fall. */
function throwsOf(dice) {
  return dice === 0 ? [[]] : throwsOf(dice - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((last) => [...rest, last]));
}

/** The share of all throws of so many dice that pass the test. */
export function shareOf(dice, test) {
  return throwsOf(dice).filter(test).length / 6 ** dice;
}

/** Runs a rule on scripted dice, and checks that it rolled each exactly once. */
export function withDice(faces, rule) {
  const d6 = replay(faces);
  const result = rule(d6);
  expect(d6, "a die was left unrolled").toThrow("dice were rolled");
  return result;
}

/** The same value, frozen all the way down, so that a rule which changes its input throws. */
export function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Reasons as `{ id: amount }`. */
export function amounts(reasons) {
  return Object.fromEntries(reasons.map(({ id, amount }) => [id, amount]));
}
