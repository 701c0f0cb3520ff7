import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { puppets } from "../../../src/rules.ts";
import { SEEDED, amounts, face, frozen, shareOf, withDice } from "../../dice/throws.ts";

const task = (attempt, faces) => withDice(faces, (d6) => puppets.task(frozen(attempt), d6));
const attack = (attempt, faces) => withDice(faces, (d6) => puppets.attack(frozen(attempt), d6));
const bonusOf = (kind, points) => puppets.equipment(kind, points).bonus;

describe("tasks", () => {
  test("P13 Crafting 3 and dice 3 + 4 only equal Routine, and fail", () => {
    const result = task({ skill: 3, bonus: 0, difficulty: 10 }, [3, 4]);
    expect(result).toEqual({ faces: [3, 4], reasons: [{ id: "skill", amount: 3 }], total: 10, success: false });
  });

  test("P14 no skill, climbing gear of 2 points and dice 5 + 6 beat Routine", () => {
    const result = task({ skill: 0, bonus: bonusOf("tool", 2), difficulty: 10 }, [5, 6]);
    expect(result).toMatchObject({ total: 11, success: true });
    expect(amounts(result.reasons)).toEqual({ unskilled: -2, equipment: 2 });
  });

  test("P13 there are no criticals", () => {
    expect(task({ skill: 1, bonus: 0, difficulty: 16 }, [6, 6]).success).toBe(false);
    expect(task({ skill: 4, bonus: 1, difficulty: 6 }, [1, 1]).success).toBe(true);
  });

  test("P15 four difficulties have names", () => {
    expect(puppets.DIFFICULTIES).toEqual({ trivial: 6, routine: 10, challenging: 16, improbable: 20 });
  });

  test("P16 a total that failed succeeds once the Guide lowers the difficulty", () => {
    expect([10, 9].map((difficulty) => puppets.succeeds(10, difficulty))).toEqual([false, true]);
  });

  test("P18 a skill at 0 is no skill, and a local takes no −2", () => {
    expect(task({ skill: 0, bonus: 0, difficulty: 6 }, [3, 4]).total).toBe(5);
    expect(task({ skill: 0, bonus: 0, difficulty: 6, penalty: false }, [3, 4]).total).toBe(7);
  });
});

describe("attacks", () => {
  test.each([
    [[1, 1], 13, 1],
    [[2, 3], 16, 2],
    [[4, 5], 20, 3],
  ])("P30 Ranged weapon 4 and rangedSlow 3 against armor 12: dice %j total %i for %i", (faces, total, wounds) => {
    expect(attack({ skill: 4, bonus: bonusOf("rangedSlow", 3), armor: 12 }, faces)).toMatchObject({ total, wounds });
  });

  test.each([
    [[2, 3], 3, 0],
    [[3, 3], 4, 1],
  ])("P30 no skill and meleeFast 1 against armor 4: dice %j total %i for %i", (faces, total, wounds) => {
    expect(attack({ skill: 0, bonus: bonusOf("meleeFast", 1), armor: 4 }, faces)).toMatchObject({ total, wounds });
  });

  test("P30 wounds step up at margins of 0, 4 and 8, and stop at 3", () => {
    const margins = [-9, -1, 0, 3, 4, 7, 8, 30];
    expect(margins.map((margin) => puppets.woundsFor(12 + margin, 12))).toEqual([0, 0, 1, 1, 2, 2, 3, 3]);
  });

  test("P31 with skill left out of attacks, neither the skill nor the −2 counts", () => {
    const total = (skill, addSkill) => puppets.bonusOf(puppets.attackBonuses({ skill, bonus: 2 }, addSkill));
    expect([total(3, true), total(0, true), total(3, false), total(0, false)]).toEqual([5, 0, 2, 2]);
  });

  test("P33 cover is a modifier on the roll", () => {
    const result = attack({ skill: 2, bonus: 2, modifier: -3, armor: 8 }, [3, 3]);
    expect(result).toMatchObject({ total: 7, wounds: 0 });
    expect(amounts(result.reasons)).toEqual({ skill: 2, equipment: 2, modifier: -3 });
  });

  test("P17 P33 an attack has missed only when it has targets and fell short of them all", () => {
    expect([[12, 16], [12, 11], []].map((armors) => puppets.misses(11, armors))).toEqual([true, false, false]);
  });
});

describe("odds", () => {
  test("P30 skill 2 and bonus 2 against armor 12", () => {
    expect(puppets.attackOdds({ skill: 2, bonus: 2, armor: 12 })).toEqual([21 / 36, 14 / 36, 1 / 36, 0]);
  });

  test("P17 the same attack with Dumb luck misses 34.0% of the time", () => {
    expect(puppets.attackOdds({ skill: 2, bonus: 2, armor: 12, retry: true })[0]).toBeCloseTo((21 / 36) ** 2, 12);
  });

  test("P30 no legal puppet can reach a Cheater in armor 6", () => {
    const { armor } = puppets.profile({ skills: {}, equipment: [{ kind: "armor", points: 6 }], talent: "cheater" });
    const best = { skill: 4, bonus: bonusOf("rangedSlow", 6), armor };
    expect([armor, attack(best, [6, 6]).total]).toEqual([28, 26]);
    expect(puppets.attackOdds({ ...best, retry: true })).toEqual([1, 0, 0, 0]);
  });

  const attempt = fc.record({
    skill: fc.integer({ min: 0, max: 6 }),
    bonus: fc.integer({ min: -1, max: 10 }),
    penalty: fc.boolean(),
    retry: fc.boolean(),
  });
  const target = fc.integer({ min: 0, max: 30 });
  const added = ({ skill, bonus, penalty }) => bonus + (skill === 0 && penalty ? -2 : skill);

  test("P13 P17 task odds match a count of every throw and retry", () => {
    const counted = fc.property(attempt, target, (given, difficulty) => {
      const passes = (dice) => dice + added(given) > difficulty;
      const share = shareOf(4, ([a, b, c, d]) => passes(a + b) || (given.retry && passes(c + d)));
      expect(puppets.taskOdds(frozen({ ...given, difficulty }))).toBeCloseTo(share, 12);
    });
    fc.assert(counted, SEEDED);
  });

  test("P17 P30 attack odds match a count of every throw and retry, and sum to 1", () => {
    const counted = fc.property(attempt, target, (given, armor) => {
      const dealt = (dice) => [0, 4, 8].filter((margin) => dice + added(given) >= armor + margin).length;
      const stands = ([a, b, c, d]) => dealt(a + b) || (given.retry ? dealt(c + d) : 0);
      const odds = puppets.attackOdds(frozen({ ...given, armor }));
      const share = (wounds) => shareOf(4, (faces) => stands(faces) === wounds);
      expect(odds).toEqual([0, 1, 2, 3].map((wounds) => expect.closeTo(share(wounds), 12)));
      expect(odds.reduce((a, b) => a + b)).toBeCloseTo(1, 12);
    });
    fc.assert(counted, SEEDED);
  });

  test("P13 P30 a roll takes two dice, even with Dumb luck, and adds its reasons to them", () => {
    const rolled = fc.property(attempt, target, face, face, (given, number, a, b) => {
      expect(task({ ...given, difficulty: number }, [a, b]).total).toBe(a + b + added(given));
      expect(attack({ ...given, armor: number }, [a, b]).total).toBe(a + b + added(given));
    });
    fc.assert(rolled, SEEDED);
  });
});
