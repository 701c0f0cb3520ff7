import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface Dice {
  readonly generator: { next(): number };
  /** How often 2d6 have been rolled. */
  rolls: number;
}

export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // Small seeds open with nearly the same numbers.
  generator.jump();
  return { generator, rolls: 0 };
}

/** One of the choices at random. Scaling is faster than an exact range, and off by under one part in ten million. */
export function indexBelow(count: number, { generator }: Dice): number {
  return (((generator.next() >>> 0) * count) / 2 ** 32) | 0;
}

/** Rolls 2d6 and gives what that throw means, from a list with an entry for each of the 36 `THROWS`. */
export function rollOn(outcomes: readonly number[], dice: Dice): number {
  dice.rolls++;
  return outcomes[indexBelow(outcomes.length, dice)]!;
}
