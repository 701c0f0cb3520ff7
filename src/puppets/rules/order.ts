import { clamp } from "../../dice/d6.ts";
import { checkFinite } from "../../dice/numbers.ts";
import { inOrder } from "../../dice/places.ts";

/** In the order that they act within a stage (P2, P20). */
export const SIDES = ["guide", "vacationer", "local"] as const;
export type Side = (typeof SIDES)[number];

export interface Fighter {
  readonly id: string;
  readonly name: string;
  readonly side: Side;
  /** Before clamping. */
  readonly initiative: number;
}

/** Stages run from 0 to 5, and a value outside them acts in the nearest (P19, P21). */
export function stageOf(initiative: number): number {
  return clamp(checkFinite("initiative", initiative), 0, 5);
}

/** Lowest stage first, then by side, then by the value before clamping (P19 to P21). */
export function rankOf({ side, initiative }: Pick<Fighter, "side" | "initiative">): number[] {
  if (!SIDES.includes(side)) throw new RangeError(`"${side}" is no side. Use one of ${SIDES.join(", ")}.`);
  return [stageOf(initiative), SIDES.indexOf(side), initiative];
}

/** The same fighters, in turn order. */
export function order<T extends Fighter>(fighters: readonly T[]): T[] {
  return inOrder(fighters, rankOf);
}
