import { describe, expect, test } from "vitest";
import { retra } from "../../../src/rules.ts";
import { frozen } from "../../dice/throws.ts";
import { trait } from "./trait.ts";

describe("rounds", () => {
  const fighter = (id, role, quick, name = id) => ({ id, name, role, quick });
  const ids = (...fighters) => retra.order(frozen(fighters)).map(({ id }) => id);

  test("R29 highest Quick first, then adventurers before creatures", () => {
    const order = ids(fighter("a", "creature", 10), fighter("b", "adventurer", 10), fighter("c", "creature", 11));
    expect(order).toEqual(["c", "b", "a"]);
  });

  test("R29 then by name, then by id", () => {
    const rat = (id, number) => fighter(id, "creature", 10, `Rat ${number}`);
    expect(ids(rat("a", 10), rat("c", 2), rat("b", 2))).toEqual(["b", "c", "a"]);
  });

  test("R5 an obstacle takes no turn", () => {
    expect(ids(fighter("door", "obstacle", 18), fighter("rat", "creature", 3))).toEqual(["rat"]);
  });

  test("R29 a move is Move × 5 ft", () => {
    expect([retra.feetOf(retra.ORDINARY), retra.feetOf(trait("7/3"))]).toEqual([50, 35]);
  });
});

describe("hits", () => {
  const adventurer = { role: "adventurer", hitDice: 1, armor: retra.ARMOR.medium };

  test("R30 an attack compares Mighty in melee and Quick at range, and a success deals 1 hit", () => {
    expect([true, false].map(retra.attackTrait)).toEqual(["mighty", "quick"]);
    expect(retra.OUTCOMES.map(retra.hitsDealt)).toEqual([1, 0, 0]);
  });

  test("R30 a fighter is down at HD + armor", () => {
    expect(retra.WEIGHTS.map((weight) => retra.downAt({ hitDice: 2, armor: retra.ARMOR[weight] }))).toEqual([3, 4, 5]);
  });

  test("R30 a downed creature is defeated, and a downed adventurer dies at one more hit", () => {
    const conditions = (body) => [2, 3, 4].map((hits) => retra.healthOf(body, hits));
    expect(conditions(adventurer)).toEqual(["standing", "down", "dead"]);
    expect(conditions({ ...adventurer, role: "creature" })).toEqual(["standing", "defeated", "defeated"]);
  });

  test("R30 a night's rest removes 1 hit, but not from the dead", () => {
    expect([0, 1, 3, 4].map((hits) => retra.hitsAfterRest(adventurer, hits))).toEqual([0, 0, 2, 4]);
  });
});

describe("spells", () => {
  test("R31 casting is against the target, or with none against HD equal to the spell's level", () => {
    const caster = { hitDice: 1, level: 2, keyAbility: true, rating: 12 };
    expect(retra.pools(caster, retra.castingOpponent({ level: 3 }))).toEqual([1, 2]);
    expect(retra.pools(caster, retra.castingOpponent({ level: 3 }, { hitDice: 1, rating: 10 }))).toEqual([3, 1]);
  });

  test("R31 on a success a spell deals hits, heals them or does as described", () => {
    const hits = (outcome) =>
      retra.EFFECTS.map((effect) => retra.castingResult({ effect, hits: 2 }, outcome, false).hits);
    expect(retra.OUTCOMES.map(hits)).toEqual([
      [2, -2, 0],
      [0, 0, 0],
      [0, 0, 0],
    ]);
  });

  test("R31 a spell is lost after a misfortune, and not by a mere failure", () => {
    const lost = (struck) => retra.castingResult({ effect: "deals", hits: 1 }, "failure", struck).lost;
    expect([lost(true), lost(false)]).toEqual([true, false]);
  });
});
