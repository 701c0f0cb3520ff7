import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { replay } from "../../../src/dice/d6.ts";
import { retra } from "../../../src/rules.ts";
import { SEEDED, face, withDice } from "../../dice/throws.ts";
import { trait } from "./trait.ts";

describe("rolling", () => {
  test("R8 dice 6, 1, 1 give 8/6", () => {
    expect(withDice([6, 1, 1], retra.rollTrait)).toEqual({ rating: 8, limit: 6 });
  });

  test("R7 R9 R11 R12 a new adventurer rolls the extrinsics and the gambles, and a bad roll stands", () => {
    const faces = [
      [6, 6, 6],
      [1, 2, 3],
      [2, 2, 2],
      [5, 4, 3],
      [1, 1, 2],
    ].flat();
    const { traits, ...rest } = withDice(faces, (d6) => retra.newAdventurer("wizard", ["quick"], d6));
    expect(retra.TRAITS.map((id) => retra.formatTrait(traits[id])).join(" ")).toBe(
      "18/6 6/3 6/2 12/5 10/4 10/4 4/2 10/4",
    );
    expect(rest).toEqual({ classId: "wizard", level: 1, hitDice: 1, gambled: ["quick"], coins: 12 });
  });

  test("R9 R11 a random adventurer has traits that dice can give, and is as likely to be of any class", () => {
    const dice = { minLength: retra.RANDOM_ADVENTURER_DICE, maxLength: retra.RANDOM_ADVENTURER_DICE };
    const possible = fc.property(fc.array(face, dice), (faces) => {
      const { traits, gambled } = retra.randomAdventurer(replay(faces));
      for (const { rating, limit } of Object.values(traits))
        expect(rating >= limit + 2 && rating <= limit * 3).toBe(true);
      for (const id of retra.INTRINSICS.filter((each) => !gambled.includes(each)))
        expect(traits[id]).toEqual(trait("10/4"));
    });
    fc.assert(possible, SEEDED);
    const classes = [1, 2, 3, 4, 5].map((shown) => retra.randomAdventurer(() => shown).classId);
    expect(classes).toEqual(["hero", "hero", "genius", "genius", "wizard"]);
    expect(withDice(Array(dice.maxLength).fill(6), retra.randomAdventurer).gambled).toEqual(retra.INTRINSICS);
  });

  test("R11 R28 the gamble beats 10 half of the time, and risks a limit of 6", () => {
    expect(retra.gambleOdds()).toEqual({ better: 108 / 216, same: 27 / 216, worse: 81 / 216, unbeatable: 91 / 216 });
    expect(retra.gambleOdds({ sixPasses: true }).unbeatable).toBe(0);
  });
});

describe("what traits allow", () => {
  test("R9 years are the Age rating + 10", () => {
    expect(retra.yearsOf(trait("8/6"))).toBe(18);
  });

  test("R10 Wealth 10/4 gives 10 coins, weapons up to 9 and one suit of armor up to 29", () => {
    const wealth = trait("10/4");
    expect(retra.allowance(wealth)).toEqual({ coins: 10, weapons: 9, armor: 29 });
    expect(retra.purchaseProblems(wealth, { weapons: [4, 5], armor: [29] })).toEqual([]);
    expect(retra.purchaseProblems(wealth, { weapons: [5, 5], armor: [30, 1] })).toEqual([
      { limit: "weapons", allowed: 9, actual: 10 },
      { limit: "armor", allowed: 29, actual: 30 },
      { limit: "suits", allowed: 1, actual: 2 },
    ]);
  });

  test("R13 R14 a melee weapon longer than the Mighty limit is two-handed", () => {
    const twoHanded = (melee, feet) => retra.isTwoHanded({ melee, feet }, trait("10/4"));
    expect([twoHanded(true, 4), twoHanded(true, 4.5), twoHanded(false, 6)]).toEqual([false, true, false]);
  });

  test("R13 a spell's or a henchman's level may reach the limit and not pass it", () => {
    expect([4, 5].map((level) => retra.canLearn(level, trait("10/4")))).toEqual([true, false]);
    expect([2, 3].map((level) => retra.canHire(level, trait("6/2")))).toEqual([true, false]);
  });

  test("R15 R16 time taken is the usual time × 10 / rating, rounded up", () => {
    expect([3, 10, 12, 18].map((rating) => retra.timeTaken(10, rating))).toEqual([34, 10, 9, 6]);
    expect(() => retra.timeTaken(10, 0)).toThrow("rating must be a whole number of 1 or more");
  });
});
