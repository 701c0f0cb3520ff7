import { type D6, sum } from "../../dice/d6.ts";
import { checkFinite, checkInteger } from "../../dice/numbers.ts";
import { rollPool } from "../../dice/pools.ts";

/** Ratings are compared; limits give restrictions and bonuses (R8). */
export interface Trait {
  readonly rating: number;
  readonly limit: number;
}

/** Always rolled (R9). */
export const EXTRINSICS = ["size", "move", "age", "wealth"] as const;

/** Ordinary, unless the player gambles on a roll (R11). */
export const INTRINSICS = ["mighty", "clever", "quick", "charming"] as const;
export type Intrinsic = (typeof INTRINSICS)[number];

export const TRAITS = [...EXTRINSICS, ...INTRINSICS] as const;
export type TraitId = (typeof TRAITS)[number];
export type Traits = Readonly<Record<TraitId, Trait>>;

/** An intrinsic that was not rolled (R11), and a creature's trait unless set (R29). */
export const ORDINARY: Trait = Object.freeze({ rating: 10, limit: 4 });

export function checkTrait({ rating, limit }: Trait): Trait {
  return { rating: checkInteger("rating", rating), limit: checkInteger("limit", limit) };
}

/** The sum of three dice is the rating, and the highest the limit (R8). */
export function traitOf(faces: readonly number[]): Trait {
  return { rating: sum(faces), limit: Math.max(...faces) };
}

export function rollTrait(d6: D6): Trait {
  return traitOf(rollPool(3, d6));
}

/** The lowest rating; of equals, the lower limit (R20). */
export function lowestTrait(traits: readonly Trait[]): Trait | undefined {
  return traits.map(checkTrait).sort((a, b) => a.rating - b.rating || a.limit - b.limit)[0];
}

/** The highest rating; of equals, the lower limit (R27). */
export function bestTrait(traits: readonly Trait[]): Trait | undefined {
  return traits.map(checkTrait).sort((a, b) => b.rating - a.rating || a.limit - b.limit)[0];
}

/** The Age rating + 10 (R9). */
export function yearsOf(age: Trait): number {
  return age.rating + 10;
}

/** How long a task takes someone with this rating, in the unit of `usual` (R15, R16). */
export function timeTaken(usual: number, rating: number): number {
  return Math.ceil((checkFinite("usual", usual) * 10) / checkInteger("rating", rating, 1));
}
