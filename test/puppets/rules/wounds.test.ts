import { expect, test } from "vitest";
import { puppets } from "../../../src/rules.ts";

const refusal = (value, byMagic, magicFailed = false) =>
  puppets.healingRefusal({ wounds: { value, max: 5 }, magicFailed }, byMagic);

test("P34 a puppet dies at 5 wounds, and a local may hold more", () => {
  expect([4, 5].map((value) => puppets.isDead({ value, max: puppets.CAPACITY }))).toEqual([false, true]);
  expect(puppets.isDead({ value: 5, max: 12 })).toBe(false);
});

test("P35 only physical trauma wounds a puppet", () => {
  const suffered = puppets.HARMS.map((harm) => [harm, puppets.woundsSuffered(2, harm, puppets.PUPPET_IMMUNITIES)]);
  expect(Object.fromEntries(suffered)).toEqual({ physical: 2, poison: 0, bleeding: 0, disease: 0, radiation: 0 });
});

test("P36 a local suffers all five kinds of harm unless marked immune", () => {
  expect(puppets.HARMS.map((harm) => puppets.woundsSuffered(2, harm, ["poison"]))).toEqual([2, 0, 2, 2, 2]);
});

test("P37 the dead cannot be healed", () => {
  expect([refusal(5, false), refusal(5, true), refusal(4, false)]).toEqual(["dead", "dead", undefined]);
});

test("P38 healing is not spent on a target with no wounds", () => {
  expect([refusal(0, false), refusal(0, true)]).toEqual(["unhurt", "unhurt"]);
});

test("P38 Healing magic is a task against 10, and after a failure only an implement helps", () => {
  expect(puppets.HEALING_DIFFICULTY).toBe(10);
  expect([refusal(1, true), refusal(1, true, true), refusal(1, false, true)]).toEqual([
    undefined,
    "magicFailed",
    undefined,
  ]);
});
