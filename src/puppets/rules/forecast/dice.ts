import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export class Dice {
  /** How often 2d6 have been rolled. */
  rolls = 0;
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // Small seeds open with nearly the same numbers.
    this.generator.jump();
  }

  /** One of the choices at random. Scaling is faster than an exact range, and off by under one part in ten million. */
  indexBelow(count: number): number {
    return (((this.generator.next() >>> 0) * count) / 2 ** 32) | 0;
  }

  /** Rolls 2d6 and gives what that throw means, from a list with an entry for each of the 36 `THROWS`. */
  rollOn(outcomes: readonly number[]): number {
    this.rolls++;
    return outcomes[this.indexBelow(outcomes.length)]!;
  }
}
