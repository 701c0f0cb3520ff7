import { type D6, FACES, sum } from "../../dice/d6.ts";
import { checkFinite, checkInteger } from "../../dice/numbers.ts";
import { chanceAtMost, chanceOfBest, checkPool, rollPool } from "../../dice/pools.ts";
import { type Reason, withoutZeros, totalOf } from "../../dice/reasons.ts";

/** One side of a contest. An obstacle or a hazard has only Hit Dice (R4). */
export interface Side {
  readonly hitDice: number;
  readonly level?: number | undefined;
  /** Whether the contest is in this side's key ability (R6). */
  readonly keyAbility?: boolean | undefined;
  /** Of the trait compared, if this side has it. */
  readonly rating?: number | null | undefined;
  /** Dice that the situation grants or takes. */
  readonly extra?: number | undefined;
}

/** The actor's, then the opponent's. */
export type Both<T> = readonly [T, T];

export const OUTCOMES = ["success", "standoff", "failure"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Contest {
  readonly faces: Both<number[]>;
  readonly best: Both<number>;
  readonly outcome: Outcome;
}

/** In its key ability a class uses the better of its Level and its HD (R6, R7). */
function levelOrHitDice({ hitDice, level = 0, keyAbility }: Side): number {
  return Math.max(checkFinite("hitDice", hitDice), keyAbility ? checkFinite("level", level) : hitDice);
}

/**
 * Why each die is in `side`'s pool (R2, R3): `base`, `hitDice` or `level`, `rating`, those `granted`, `extra`, and
 * the `minimum` that brings it back up to 1. The total may be above `MAX_DICE`, so that an interface can refuse first.
 */
export function poolReasons(side: Side, other: Side, granted: readonly Reason[] = []): Reason[] {
  const best = levelOrHitDice(side);
  const [own, theirs] = [side, other].map(({ rating }) =>
    rating === undefined || rating === null ? undefined : checkFinite("rating", rating),
  );
  const reasons = [
    { id: "base", amount: 1 },
    { id: best > side.hitDice ? "level" : "hitDice", amount: Number(best > levelOrHitDice(other)) },
    { id: "rating", amount: Number(own !== undefined && theirs !== undefined && own > theirs) },
    ...granted,
    { id: "extra", amount: checkInteger("extra", side.extra ?? 0) },
  ];
  return withoutZeros([...reasons, { id: "minimum", amount: Math.max(0, 1 - totalOf(reasons)) }]);
}

/** How many dice each side rolls (R2). */
export function pools(actor: Side, opponent: Side): [number, number] {
  return sized([totalOf(poolReasons(actor, opponent)), totalOf(poolReasons(opponent, actor))]);
}

/** A pool is at least 1 die (R3). */
export function sized([actor, opponent]: Both<number>): [number, number] {
  const size = (dice: number): number => checkPool(Math.max(1, checkInteger("A pool", dice)));
  return [size(actor), size(opponent)];
}

/** Each side keeps its best die and the higher wins (R1). Equal dice are a standoff (R3). The actor rolls first. */
export function contest(dice: Both<number>, d6: D6): Contest {
  const [actor, opponent] = sized(dice);
  const faces = [rollPool(actor, d6), rollPool(opponent, d6)] as const;
  const best = [Math.max(...faces[0]), Math.max(...faces[1])] as const;
  return { faces, best, outcome: best[0] > best[1] ? "success" : best[0] < best[1] ? "failure" : "standoff" };
}

/** The exact chance of each outcome. */
export function contestOdds(dice: Both<number>): Record<Outcome, number> {
  const [actor, opponent] = sized(dice);
  const beats = (winner: number, loser: number): number =>
    sum(FACES.map((face) => chanceOfBest(winner, face) * chanceAtMost(loser, face - 1)));
  return {
    success: beats(actor, opponent),
    standoff: sum(FACES.map((face) => chanceOfBest(actor, face) * chanceOfBest(opponent, face))),
    failure: beats(opponent, actor),
  };
}
