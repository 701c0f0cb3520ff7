import { sum } from "../../dice/d6.ts";
import type { Trait } from "./traits.ts";

/** What a new character has: coins, and the most that their weapons together and their armor may cost. */
export interface Allowance {
  readonly coins: number;
  readonly weapons: number;
  readonly armor: number;
}

/** The price of each weapon and each suit of armor chosen. */
export interface Basket {
  readonly weapons: readonly number[];
  readonly armor: readonly number[];
}

export interface Problem {
  readonly limit: "weapons" | "armor" | "suits";
  readonly allowed: number;
  readonly actual: number;
}

/** Weapons cost less than the Wealth rating and armor less than three times it, in whole coins (R10). */
export function allowance({ rating }: Trait): Allowance {
  return { coins: rating, weapons: rating - 1, armor: 3 * rating - 1 };
}

/** One problem for each of R10's limits that the basket breaks. */
export function purchaseProblems(wealth: Trait, basket: Basket): Problem[] {
  const { weapons, armor } = allowance(wealth);
  const limits: Problem[] = [
    { limit: "weapons", allowed: weapons, actual: sum(basket.weapons) },
    { limit: "armor", allowed: armor, actual: Math.max(0, ...basket.armor) },
    { limit: "suits", allowed: 1, actual: basket.armor.length },
  ];
  return limits.filter(({ allowed, actual }) => actual > allowed);
}

/** A melee weapon longer in feet than the Mighty limit takes both hands (R13, R14). */
export function isTwoHanded({ melee, feet }: { melee: boolean; feet: number }, mighty: Trait): boolean {
  return melee && feet > mighty.limit;
}

/** A spell's level cannot be above the Clever limit (R13). */
export function canLearn(spellLevel: number, clever: Trait): boolean {
  return spellLevel <= clever.limit;
}

/** A henchman's level cannot be above the Charming limit (R13). */
export function canHire(henchmanLevel: number, charming: Trait): boolean {
  return henchmanLevel <= charming.limit;
}
