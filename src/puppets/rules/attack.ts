import { type D6, clamp } from "../../dice/d6.ts";
import { checkFinite } from "../../dice/numbers.ts";
import { type Bonuses, type Rolled, chanceOf, roll } from "./roll.ts";

export interface Attack extends Bonuses {
  readonly armor: number;
  /** Dumb luck (P17). Only the odds read it: a retry is the player's choice, and a second call. */
  readonly retry?: boolean;
}

/** How far a total must beat the armor for each further wound (P30). */
export const MARGIN = 4;

/** Meeting the armor deals 1 wound, beating it by 4 or more 2, by 8 or more 3 (P30). */
export function woundsFor(total: number, armor: number): number {
  return clamp(1 + Math.floor((total - checkFinite("armor", armor)) / MARGIN), 0, 3);
}

/** An attack has missed when it fell short of every target's armor (P17, P33). With no target yet, it has not. */
export function misses(total: number, armors: readonly number[]): boolean {
  return armors.length > 0 && armors.every((armor) => woundsFor(total, armor) === 0);
}

/** With "Attacks add skill" off, neither the skill nor the −2 counts (P31). */
export function attackBonuses<T extends Bonuses>(bonuses: T, addSkill: boolean): T {
  return addSkill ? bonuses : { ...bonuses, skill: 0, penalty: false };
}

export function attack(attempt: Attack, d6: D6): Rolled & { readonly wounds: number } {
  const { faces, reasons, total } = roll(attempt, d6);
  return { faces, reasons, total, wounds: woundsFor(total, attempt.armor) };
}

/** The exact chances of 0, 1, 2 and 3 wounds. */
export function attackOdds(attempt: Attack): [number, number, number, number] {
  const retries = (total: number): boolean => attempt.retry === true && misses(total, [attempt.armor]);
  const chance = (wounds: number): number =>
    chanceOf(attempt, (total) => woundsFor(total, attempt.armor) === wounds, retries);
  return [chance(0), chance(1), chance(2), chance(3)];
}
