import type { D6 } from "../../dice/d6.ts";
import { checkInteger } from "../../dice/numbers.ts";
import { chanceOfAllBut, rollPool } from "../../dice/pools.ts";
import { type Reason, withoutZeros, totalOf } from "../../dice/reasons.ts";
import type { Contest } from "./contest.ts";
import { INTRINSICS, type Intrinsic, type Trait, type TraitId, bestTrait, checkTrait } from "./traits.ts";

export interface HouseRule {
  /** "A 6 always passes a check" (R28). */
  readonly sixPasses?: boolean | undefined;
}

export interface TraitCheck extends HouseRule {
  readonly hitDice: number;
  readonly trait: Trait;
}

export interface LevelCheck extends HouseRule {
  readonly hitDice: number;
  readonly intrinsics: readonly Trait[];
  /** How many of the lowest dice are dropped, 0 to 2 (R26). */
  readonly drops: number;
}

export interface CheckPool {
  readonly dice: number;
  /** `hitDice`, and the `drops` added so that one die is left. */
  readonly reasons: Reason[];
  readonly drops: number;
  /** The kept die must be above this. */
  readonly limit: number;
}

export interface Checked extends CheckPool {
  readonly faces: number[];
  readonly kept: number;
  readonly success: boolean;
}

/** Why a chance is 0: no die beats the limit (R28), or the rating is already three times it (R17). */
export type Bar = "unbeatable" | "capped";

/** The intrinsics used whose limit equals the best die of a success (R22), less those that hold a check (R24). */
export function checksEarned(
  { outcome, best }: Pick<Contest, "outcome" | "best">,
  used: Readonly<Partial<Record<TraitId, Trait>>>,
  held: readonly Intrinsic[] = [],
): Intrinsic[] {
  return INTRINSICS.filter((id) => outcome === "success" && used[id]?.limit === best[0] && !held.includes(id));
}

/** A rating never grows above three times its limit (R17). */
export function canGrow({ rating, limit }: Trait): boolean {
  return rating < 3 * limit;
}

/** As many dice as HD (R23), or enough that one is left after the drops (R27). */
function checkPoolOf(hitDice: number, drops: number, { limit }: Trait): CheckPool {
  const reasons = withoutZeros([
    { id: "hitDice", amount: checkInteger("hitDice", hitDice, 1) },
    { id: "drops", amount: Math.max(0, checkInteger("drops", drops, 0, 2) + 1 - hitDice) },
  ]);
  return { dice: totalOf(reasons), reasons, drops, limit };
}

export function traitCheckPool({ hitDice, trait }: TraitCheck): CheckPool {
  return checkPoolOf(hitDice, 0, checkTrait(trait));
}

/** Against the limit of the best trait (R25). */
export function levelCheckPool({ hitDice, intrinsics, drops }: LevelCheck): CheckPool {
  const best = bestTrait(intrinsics);
  if (!best) throw new RangeError("A Level check needs at least one intrinsic trait.");
  return checkPoolOf(hitDice, drops, best);
}

function passes(face: number, { limit }: CheckPool, { sixPasses = false }: HouseRule): boolean {
  return face > limit || (sixPasses && face === 6);
}

function rollCheck(pool: CheckPool, rule: HouseRule, d6: D6): Checked {
  const faces = rollPool(pool.dice, d6);
  const kept = Math.min(...faces.toSorted((a, b) => a - b).slice(pool.drops));
  return { ...pool, faces, kept, success: passes(kept, pool, rule) };
}

function chanceOfPassing(pool: CheckPool, rule: HouseRule): number {
  return chanceOfAllBut(pool.dice, pool.drops, (face) => passes(face, pool, rule));
}

/** If the lowest die is above the limit, the rating rises by 1 (R23), where it can (R17). */
export function traitCheck(check: TraitCheck, d6: D6): Checked & { readonly trait: Trait; readonly grew: boolean } {
  const checked = rollCheck(traitCheckPool(check), check, d6);
  const grew = checked.success && canGrow(check.trait);
  return { ...checked, grew, trait: { rating: check.trait.rating + Number(grew), limit: check.trait.limit } };
}

/** The exact chances that the check passes and that the rating grows, and what bars it if it cannot. */
export function traitCheckOdds(check: TraitCheck): { passes: number; chance: number; bar: Bar | undefined } {
  const chance = chanceOfPassing(traitCheckPool(check), check);
  const bar = canGrow(check.trait) ? (chance === 0 ? "unbeatable" : undefined) : "capped";
  return { passes: chance, chance: bar ? 0 : chance, bar };
}

/** Success is Level + 1. It is rolled before the trait checks, so on the ratings as they were (R27). */
export function levelCheck(check: LevelCheck, d6: D6): Checked {
  return rollCheck(levelCheckPool(check), check, d6);
}

/** The exact chance of gaining a level, and what bars it if there is none. */
export function levelCheckOdds(check: LevelCheck): { chance: number; bar: Bar | undefined } {
  const chance = chanceOfPassing(levelCheckPool(check), check);
  return { chance, bar: chance === 0 ? "unbeatable" : undefined };
}
