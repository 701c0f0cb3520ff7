import { describe, expect, test } from "vitest";
import { clamp, replay, rollDie } from "../../src/dice/d6.ts";
import { checkFinite, checkInteger } from "../../src/dice/numbers.ts";
import { MAX_DICE, chanceOfAllBut, chanceOfBest, rollPool } from "../../src/dice/pools.ts";
import { withoutZeros, totalOf } from "../../src/dice/reasons.ts";
import { stepsBetween } from "../../src/dice/squares.ts";
import { NOT_NUMBERS, shareOf, withDice } from "./throws.ts";

describe("dice", () => {
  test("replayed dice show their faces in turn, and then say that they ran out", () => {
    const d6 = replay([3, 5]);
    expect([d6(), d6()]).toEqual([3, 5]);
    expect(d6).toThrow("Only 2 dice were rolled.");
  });

  test.each([0, 7, 2.5, ...NOT_NUMBERS].map((shown) => [shown]))("a die that shows %j is refused", (shown) => {
    expect(() => rollDie(() => shown)).toThrow("A die must be a whole number from 1 to 6");
  });

  test("a pool may hold 30 dice and no more", () => {
    const ones = Array(MAX_DICE).fill(1);
    expect(withDice(ones, (d6) => rollPool(30, d6))).toEqual(ones);
    expect(() => rollPool(31, () => 1)).toThrow(new RangeError("A pool of 31 dice is refused: the most is 30."));
  });

  test.each([1, 2, 3, 4])("the odds of a pool of %i match a count of every throw", (dice) => {
    for (const shown of [1, 2, 3, 4, 5, 6]) {
      const best = shareOf(dice, (faces) => Math.max(...faces) === shown);
      expect(chanceOfBest(dice, shown)).toBeCloseTo(best, 12);
      for (const spare of [0, 1, 2]) {
        const counted = shareOf(dice, (faces) => faces.filter((face) => face <= shown).length <= spare);
        expect(chanceOfAllBut(dice, spare, (face) => face > shown)).toBeCloseTo(counted, 12);
      }
    }
  });
});

describe("numbers", () => {
  test("a refusal names the field, what it wants and what it got", () => {
    expect(() => checkFinite("armor", "12")).toThrow(new TypeError('armor must be a finite number, not "12".'));
    expect(() => checkFinite("armor", Number.NaN)).toThrow(new RangeError("armor must be a finite number, not NaN."));
    expect(() => checkFinite("armor", Object.create(null))).toThrow("armor must be a finite number, not an object.");
    expect(() => checkInteger("hitDice", 0, 1)).toThrow("hitDice must be a whole number of 1 or more, not 0.");
    expect(() => checkInteger("extra", 0.5)).toThrow("extra must be a whole number, not 0.5.");
  });

  test("clamping keeps what is inside the bounds", () => {
    expect([-1, 0, 3, 5, 6].map((value) => clamp(value, 0, 5))).toEqual([0, 0, 3, 5, 5]);
  });

  test("reasons add up, and those that change nothing are left out", () => {
    const reasons = [3, 0, -2].map((amount) => ({ id: "part", amount }));
    expect(totalOf(reasons)).toBe(1);
    expect(withoutZeros(reasons)).toEqual([reasons[0], reasons[2]]);
  });
});

describe("squares", () => {
  const at = (x, y, z = 0, size = 1) => ({ corner: [x, y, z], size: [size, size, size] });

  test.each([
    ["P27 6 squares east and 6 north are 6 steps", at(0, 0), at(6, -6), 6],
    ["P28 height is a third axis", at(0, 0), at(2, 2, 3), 3],
    ["P29 diagonal neighbours are 1 step apart", at(0, 0), at(1, 1), 1],
    ["P29 a large token is measured from its nearest square", at(0, 0, 0, 3), at(4, 1), 2],
    ["P29 tokens that overlap are no steps apart", at(0, 0, 0, 3), at(1, 1), 0],
  ])("%s", (_, a, b, steps) => {
    expect([stepsBetween(a, b), stepsBetween(b, a)]).toEqual([steps, steps]);
  });
});
