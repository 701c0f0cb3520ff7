import { type D6, rollDie } from "../../dice/d6.ts";
import type { ClassId } from "./classes.ts";
import { allowance } from "./limits.ts";
import { INTRINSICS, type Intrinsic, ORDINARY, type Traits, rollTrait } from "./traits.ts";

export interface Adventurer {
  readonly classId: ClassId;
  readonly level: number;
  readonly hitDice: number;
  readonly traits: Traits;
  /** The intrinsics that were rolled. */
  readonly gambled: readonly Intrinsic[];
  readonly coins: number;
}

/** Level 1 with 1 HD (R7). Rolls the extrinsics (R9), then the intrinsics gambled on (R11), in the order of `TRAITS`. */
export function newAdventurer(classId: ClassId, gambled: readonly Intrinsic[], d6: D6): Adventurer {
  const intrinsic = (id: Intrinsic): Traits[Intrinsic] => (gambled.includes(id) ? rollTrait(d6) : { ...ORDINARY });
  const traits = {
    size: rollTrait(d6),
    move: rollTrait(d6),
    age: rollTrait(d6),
    wealth: rollTrait(d6),
    mighty: intrinsic("mighty"),
    clever: intrinsic("clever"),
    quick: intrinsic("quick"),
    charming: intrinsic("charming"),
  };
  return { classId, level: 1, hitDice: 1, traits, gambled, coins: allowance(traits.wealth).coins };
}

/** The most dice that `randomAdventurer` rolls: the class, four choices and eight traits. */
export const RANDOM_ADVENTURER_DICE = 1 + 4 + 8 * 3;

/** One die picks the class, and one for each intrinsic gambles on it at 4 or more. */
export function randomAdventurer(d6: D6): Adventurer {
  const face = rollDie(d6);
  const classId = face <= 2 ? "hero" : face <= 4 ? "genius" : "wizard";
  const gambled = INTRINSICS.filter(() => rollDie(d6) >= 4);
  return newAdventurer(classId, gambled, d6);
}
