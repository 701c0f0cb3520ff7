import { FACES } from "../../dice/d6.ts";
import { type HouseRule, traitCheckOdds } from "./improvement.ts";
import { ORDINARY, type Trait, traitOf } from "./traits.ts";

export interface GambleOdds {
  /** The chances of a rating above, at and below the ordinary 10. */
  readonly better: number;
  readonly same: number;
  readonly worse: number;
  /** The chance of a limit that no check can beat (R28). */
  readonly unbeatable: number;
}

/** What a player risks by rolling an intrinsic instead of taking 10/4 (R11), over all 216 throws. */
export function gambleOdds({ sixPasses }: HouseRule = {}): GambleOdds {
  const traits = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => traitOf([a, b, c]))));
  const chance = (test: (trait: Trait) => boolean): number => traits.filter(test).length / traits.length;
  return {
    better: chance(({ rating }) => rating > ORDINARY.rating),
    same: chance(({ rating }) => rating === ORDINARY.rating),
    worse: chance(({ rating }) => rating < ORDINARY.rating),
    unbeatable: chance((trait) => traitCheckOdds({ hitDice: 1, trait, sixPasses }).passes === 0),
  };
}
