import type { D6 } from "../../dice/d6.ts";
import { checkInteger } from "../../dice/numbers.ts";
import { chanceAtMost, rollPool } from "../../dice/pools.ts";
import { type Reason, withoutZeros, totalOf } from "../../dice/reasons.ts";
import { type Both, type Outcome, contestOdds } from "./contest.ts";
import type { Role } from "./fight.ts";
import { type Trait, lowestTrait } from "./traits.ts";

/** Untrained, in extreme conditions, cursed: each adds a die (R18). */
export const DANGERS = ["untrained", "extreme", "cursed"] as const;
export type Danger = (typeof DANGERS)[number];

export interface Risk {
  /** How many dangers, or which ones. */
  readonly dangers: number | readonly Danger[];
  readonly keyAbility: boolean;
  /** The traits that apply to the action. */
  readonly traits: readonly Trait[];
}

export interface MisfortunePool {
  readonly dice: number;
  /** `base`, then each danger by name or their number as `dangers`, then `keyAbility`. */
  readonly reasons: Reason[];
  /** Misfortune strikes on this face or higher. */
  readonly threshold: number;
}

export interface Misfortune extends MisfortunePool {
  readonly faces: number[];
  readonly strikes: boolean;
}

/** Only an adventurer who acted and failed rolls for misfortune (R3, R5, R20). */
export function risksMisfortune(actor: Role, outcome: Outcome): boolean {
  return actor === "adventurer" && outcome === "failure";
}

function isList(dangers: Risk["dangers"]): dangers is readonly Danger[] {
  return Array.isArray(dangers);
}

function dangerReasons(dangers: Risk["dangers"]): Reason[] {
  if (!isList(dangers)) return [{ id: "dangers", amount: checkInteger("dangers", dangers, 0, DANGERS.length) }];
  return [...new Set(dangers)].map((id) => {
    if (!DANGERS.includes(id)) throw new RangeError(`"${id}" is no danger. Use one of ${DANGERS.join(", ")}.`);
    return { id, amount: 1 };
  });
}

/** 1 die, + 1 a danger, − 1 in the key ability (R18), against 4 or the lowest trait's limit (R19). */
export function misfortunePool({ dangers, keyAbility, traits }: Risk): MisfortunePool {
  const reasons = withoutZeros([
    { id: "base", amount: 1 },
    ...dangerReasons(dangers),
    { id: "keyAbility", amount: keyAbility ? -1 : 0 },
  ]);
  return { dice: totalOf(reasons), reasons, threshold: lowestTrait(traits)?.limit ?? 4 };
}

/** It strikes when the highest die is at least the threshold (R19), and so never with no dice (R20). */
export function misfortune(risk: Risk, d6: D6): Misfortune {
  const pool = misfortunePool(risk);
  const faces = rollPool(pool.dice, d6);
  return { ...pool, faces, strikes: faces.some((face) => face >= pool.threshold) };
}

/** The exact chance that misfortune strikes someone who has failed. */
export function misfortuneOdds(risk: Risk): number {
  const { dice, threshold } = misfortunePool(risk);
  return 1 - chanceAtMost(dice, threshold - 1);
}

/** The exact chance, before the contest, of failing it and then being struck. */
export function contestMisfortuneOdds(dice: Both<number>, risk: Risk): number {
  return contestOdds(dice).failure * misfortuneOdds(risk);
}
