import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { retra } from "../../../src/rules.ts";
import { SEEDED, amounts, face, frozen, shareOf, withDice } from "../../dice/throws.ts";

const hero = { hitDice: 1, level: 3 };
const reasons = (side, other) => amounts(retra.poolReasons(frozen(side), frozen(other)));
const contest = (mine, theirs) =>
  withDice([...mine, ...theirs], (d6) => retra.contest(frozen([mine.length, theirs.length]), d6));

describe("pools", () => {
  test("R2 R6 a Level 3 Hero of Size 12 wrestles a 2 HD creature of Size 15: 2 dice against 2", () => {
    const [wrestler, creature] = [
      { ...hero, keyAbility: true, rating: 12 },
      { hitDice: 2, rating: 15 },
    ];
    expect(retra.pools(wrestler, creature)).toEqual([2, 2]);
    expect(reasons(wrestler, creature)).toEqual({ base: 1, level: 1 });
    expect(reasons(creature, wrestler)).toEqual({ base: 1, rating: 1 });
  });

  test("R4 R6 the same Hero picks a 2 HD lock: 1 die against 2", () => {
    expect(retra.pools({ ...hero, keyAbility: false }, { hitDice: 2 })).toEqual([1, 2]);
    expect(reasons({ hitDice: 2 }, hero)).toEqual({ base: 1, hitDice: 1 });
  });

  test("R2 a lead is one die however great, and the situation adds its own", () => {
    expect(retra.pools({ hitDice: 9, rating: 18, extra: 2 }, { hitDice: 1, rating: 3 })).toEqual([5, 1]);
  });

  test("R3 equal HD or ratings give no die, nor does a rating that one side lacks", () => {
    for (const rating of [10, undefined, null])
      expect(retra.pools({ hitDice: 2, rating: 10 }, { hitDice: 2, rating })).toEqual([1, 1]);
  });

  test("R3 a pool is at least 1 die, after summing", () => {
    expect(retra.pools({ hitDice: 2, rating: 12, extra: -1 }, { hitDice: 1, rating: 9, extra: -5 })).toEqual([2, 1]);
    expect(reasons({ hitDice: 1, extra: -3 }, hero)).toEqual({ base: 1, extra: -3, minimum: 3 });
    expect(retra.contestOdds([0, -2])).toEqual(retra.contestOdds([1, 1]));
  });

  test("R7 the better of Level and HD is used, on either side", () => {
    expect(retra.pools({ hitDice: 2 }, { ...hero, keyAbility: true })).toEqual([1, 2]);
    expect(reasons({ hitDice: 3, level: 1, keyAbility: true }, { hitDice: 2 })).toEqual({ base: 1, hitDice: 1 });
  });

  test("R6 each class has its key ability", () => {
    const keys = retra.CLASSES.map((id) => retra.ACTIVITIES.filter((activity) => retra.isKeyAbility(id, activity)));
    expect(keys).toEqual([["combat"], ["talent"], ["magic"]]);
  });

  test("R7 R21 of the four activities, only an ability that was never learned is untrained", () => {
    const untrained = (training) => retra.ACTIVITIES.filter((each) => retra.isUntrained("genius", training, each));
    expect([untrained([]), untrained(["magic"])]).toEqual([["combat", "magic"], ["combat"]]);
  });

  test("a pool above 30 dice is refused before any is rolled, and its reasons show it beforehand", () => {
    const side = (extra) => ({ hitDice: 1, extra });
    const refusal = new RangeError("A pool of 31 dice is refused: the most is 30.");
    expect(retra.pools(side(29), side(0))).toEqual([retra.MAX_DICE, 1]);
    expect(reasons(side(30), side(0))).toEqual({ base: 1, extra: 30 });
    expect(() => retra.pools(side(0), side(30))).toThrow(refusal);
    expect(() => retra.contest([1, 31], () => expect.unreachable())).toThrow(refusal);
    expect(() => retra.contestOdds([31, 1])).toThrow(refusal);
  });
});

describe("contests", () => {
  test("R1 each side keeps its best die, and dice are never added", () => {
    expect(contest([5], [4, 4, 4])).toEqual({ faces: [[5], [4, 4, 4]], best: [5, 4], outcome: "success" });
    expect(contest([2, 3], [4]).outcome).toBe("failure");
  });

  test("R3 equal best dice are a standoff, whatever the others show", () => {
    expect(contest([5, 5], [1, 5]).outcome).toBe("standoff");
  });

  test("R1 the actor's dice come first, and each is rolled once", () => {
    const pool = fc.array(face, { minLength: 1, maxLength: 30 });
    fc.assert(
      fc.property(pool, pool, (mine, theirs) => {
        expect(contest(mine, theirs).faces).toEqual([mine, theirs]);
      }),
      SEEDED,
    );
  });
});

describe("odds", () => {
  const near = (...chances) => chances.map((chance) => expect.closeTo(chance, 12));
  const odds = (dice) => retra.OUTCOMES.map((outcome) => retra.contestOdds(dice)[outcome]);

  test("R1 1 die against 1, and 2 against 1", () => {
    expect(odds([1, 1])).toEqual(near(15 / 36, 6 / 36, 15 / 36));
    expect(odds([2, 1])).toEqual(near(125 / 216, 36 / 216, 55 / 216));
  });

  test.each([1, 2, 3].flatMap((a) => [1, 2, 3].map((b) => [a, b])))("R1 %i against %i matches every throw", (a, b) => {
    const lead = (faces) => Math.sign(Math.max(...faces.slice(0, a)) - Math.max(...faces.slice(a)));
    expect(odds([a, b])).toEqual(near(...[1, 0, -1].map((sign) => shareOf(a + b, (faces) => lead(faces) === sign))));
  });

  test("R1 up to 30 dice a side, the odds sum to 1 and mirror when the sides swap", () => {
    const dice = fc.integer({ min: 1, max: 30 });
    const sound = fc.property(dice, dice, (a, b) => {
      expect(odds([a, b]).reduce((x, y) => x + y)).toBeCloseTo(1, 12);
      expect(odds([a, b])).toEqual(near(...odds([b, a]).toReversed()));
    });
    fc.assert(sound, SEEDED);
  });
});
