import type { D6 } from "../../dice/d6.ts";
import { checkFinite } from "../../dice/numbers.ts";
import { type Bonuses, type Rolled, chanceOf, roll } from "./roll.ts";

/** The named difficulties. Any other number is allowed (P15). */
export const DIFFICULTIES = { trivial: 6, routine: 10, challenging: 16, improbable: 20 } as const;

export interface Task extends Bonuses {
  readonly difficulty: number;
  /** Dumb luck (P17). Only the odds read it: a retry is the player's choice, and a second call. */
  readonly retry?: boolean;
}

/** A task succeeds above its difficulty. Equal fails (P13). */
export function succeeds(total: number, difficulty: number): boolean {
  return total > checkFinite("difficulty", difficulty);
}

export function task(attempt: Task, d6: D6): Rolled & { readonly success: boolean } {
  const rolled = roll(attempt, d6);
  return { ...rolled, success: succeeds(rolled.total, attempt.difficulty) };
}

/** The exact chance of success. */
export function taskOdds(attempt: Task): number {
  const success = (total: number): boolean => succeeds(total, attempt.difficulty);
  return chanceOf(attempt, success, (total) => attempt.retry === true && !success(total));
}
