import { expect, test } from "vitest";
import { retra } from "../../../src/rules.ts";
import { NOT_NUMBERS } from "../../dice/throws.ts";

const d6 = () => 3;
const side = { hitDice: 1, keyAbility: true, rating: 10 };
const trait = { rating: 10, limit: 4 };
const risk = { dangers: 0, keyAbility: false, traits: [] };
const level = { hitDice: 1, intrinsics: [trait], drops: 0 };

test.each([
  ["A die", (shown) => retra.rollTrait(() => shown)],
  ["hitDice", (hitDice) => retra.pools(side, { hitDice })],
  ["A pool", (dice) => retra.contest([dice, 1], d6)],
  ["A pool", (dice) => retra.contestOdds([1, dice])],
  ["limit", (limit) => retra.misfortune({ ...risk, traits: [{ ...trait, limit }] }, d6)],
  ["hitDice", (hitDice) => retra.traitCheck({ hitDice, trait }, d6)],
  ["rating", (rating) => retra.traitCheck({ hitDice: 1, trait: { ...trait, rating } }, d6)],
  ["hitDice", (hitDice) => retra.levelCheck({ ...level, hitDice }, d6)],
  ["drops", (drops) => retra.levelCheck({ ...level, drops }, d6)],
  ["rating", (rating) => retra.levelCheck({ ...level, intrinsics: [{ ...trait, rating }] }, d6)],
  ["quick", (quick) => retra.rankOf({ role: "creature", quick })],
])("a bad value for %s is refused by name", (field, rule) => {
  for (const bad of NOT_NUMBERS) expect(() => rule(bad)).toThrow(`${field} must be a`);
});

test.each(["level", "rating", "extra"])("a side may leave out its %s, but not give a bad one", (field) => {
  for (const bad of [Number.NaN, Infinity, "3", {}])
    expect(() => retra.pools({ ...side, [field]: bad }, side)).toThrow(`${field} must be a`);
});

test("R18 dangers run from 0 to 3", () => {
  for (const dangers of [-1, 4, 1.5, ...NOT_NUMBERS])
    expect(() => retra.misfortune({ ...risk, dangers }, d6)).toThrow(/dangers must be|is no danger/);
});

test("R23 R25 a check needs 1 to 30 HD, and a Level check a trait", () => {
  expect(() => retra.traitCheck({ hitDice: 0, trait }, d6)).toThrow("hitDice must be a whole number of 1 or more");
  expect(() => retra.traitCheck({ hitDice: 31, trait }, d6)).toThrow("the most is 30");
  expect(() => retra.levelCheck({ ...level, hitDice: 1e9 }, d6)).toThrow("the most is 30");
  expect(() => retra.levelCheck({ ...level, intrinsics: [] }, d6)).toThrow("needs at least one intrinsic trait");
});
