import { checkFinite } from "../../dice/numbers.ts";
import { inOrder } from "../../dice/places.ts";
import type { Outcome } from "./contest.ts";
import type { Intrinsic, Trait } from "./traits.ts";

/** In the order that they act at equal Quick (R29). An obstacle takes no turn (R5). */
export const ROLES = ["adventurer", "creature", "obstacle"] as const;
export type Role = (typeof ROLES)[number];

export interface Fighter {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  /** The Quick rating. */
  readonly quick: number;
}

export function takesTurns(role: Role): boolean {
  return role !== "obstacle";
}

/** Highest Quick first, then adventurers before creatures (R29). */
export function rankOf({ role, quick }: Pick<Fighter, "role" | "quick">): number[] {
  return [0 - checkFinite("quick", quick), ROLES.indexOf(role)];
}

/** Those who take turns, in turn order. */
export function order<T extends Fighter>(fighters: readonly T[]): T[] {
  return inOrder(
    fighters.filter(({ role }) => takesTurns(role)),
    rankOf,
  );
}

/** A round has one action, and a move (R29). */
export const ACTIONS = 1;

/** Feet moved in a round (R29). */
export function feetOf(move: Trait): number {
  return move.rating * 5;
}

/** An attack compares Mighty in melee and Quick at range (R30). */
export function attackTrait(melee: boolean): Intrinsic {
  return melee ? "mighty" : "quick";
}

/** A successful attack deals 1 hit (R30). */
export function hitsDealt(outcome: Outcome): number {
  return Number(outcome === "success");
}

export const WEIGHTS = ["light", "medium", "heavy"] as const;
export type Weight = (typeof WEIGHTS)[number];

/** The hits that armor adds (R30). */
export const ARMOR: Readonly<Record<Weight, number>> = { light: 1, medium: 2, heavy: 3 };

export interface Suit {
  readonly weight: Weight;
  readonly worn: boolean;
}

/** A suit counts only while it is worn. */
export function protectionOf({ worn, weight }: Suit): number {
  return worn ? ARMOR[weight] : 0;
}

export interface Body {
  readonly role: Role;
  readonly hitDice: number;
  /** The hits that the armor worn adds, 0 to 3. */
  readonly armor: number;
}

export type Health = "standing" | "down" | "defeated" | "dead";

/** A fighter is down at hits equal to HD + armor (R30). */
export function downAt({ hitDice, armor }: Pick<Body, "hitDice" | "armor">): number {
  return hitDice + armor;
}

/** The hits that finish a fighter: an adventurer takes one more than downs them (R30). */
export function mostHits(body: Body): number {
  return downAt(body) + Number(body.role === "adventurer");
}

/** Only the standing can act. A downed creature is defeated; a downed adventurer dies at one more hit (R30). */
export function healthOf(body: Body, hits: number): Health {
  if (hits < downAt(body)) return "standing";
  if (body.role !== "adventurer") return "defeated";
  return hits < mostHits(body) ? "down" : "dead";
}

/** The dead and the defeated have no conditions, so the hit that finishes someone ends all and gives none (R32). */
export function isFinished(body: Body, hits: number): boolean {
  return hits >= mostHits(body);
}

/** The hits left after healing some. The dead stay dead. */
export function hitsAfterHealing(body: Body, hits: number, healed: number): number {
  return healthOf(body, hits) === "dead" ? hits : Math.max(0, hits - healed);
}

/** A night's rest removes 1 hit (R30). */
export const REST_HEALS = 1;

export function hitsAfterRest(body: Body, hits: number): number {
  return hitsAfterHealing(body, hits, REST_HEALS);
}
