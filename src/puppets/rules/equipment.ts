import { checkFinite } from "../../dice/numbers.ts";
import type { Skill } from "./skills.ts";

/** The game's own kinds of equipment (P8). */
export const KINDS = [
  "rangedSlow",
  "rangedFast",
  "meleeSlow",
  "meleeFast",
  "explosive",
  "armor",
  "healing",
  "tool",
] as const;
export type Kind = (typeof KINDS)[number];

export const USES = ["ranged", "melee", "explosive", "armor", "healing", "tool"] as const;
export type Use = (typeof USES)[number];

/** What an item does. A kind and its points give these; for a kind of their own, the Guide types them. */
export interface Numbers {
  readonly use: Use;
  /** A weapon's combat bonus, or what a tool adds to a task. */
  readonly bonus?: number;
  /** A weapon's initiative, or the penalty for a suit of armor. */
  readonly initiative?: number;
  readonly slow?: boolean;
  readonly armor?: number;
  readonly charges?: number;
}

export type Equipment =
  | { readonly kind: Kind; readonly points: number }
  | { readonly kind: "custom"; readonly points: number; readonly numbers: Numbers };

/** Anything to attack with. */
export interface Weapon {
  readonly skill: Skill;
  readonly bonus: number;
  readonly initiative: number;
  readonly slow: boolean;
  /** Whether the target must be within reach (P29). */
  readonly melee: boolean;
  /** Whether one roll hits every target (P33). */
  readonly blast: boolean;
}

const NUMBERS: Record<Kind, (points: number) => Numbers> = {
  rangedSlow: (points) => ({ use: "ranged", bonus: points + 4, initiative: 4, slow: true }),
  rangedFast: (points) => ({ use: "ranged", bonus: points, initiative: 2, slow: false }),
  meleeSlow: (points) => ({ use: "melee", bonus: points + 2, initiative: 3, slow: true }),
  meleeFast: (points) => ({ use: "melee", bonus: points - 1, initiative: 1, slow: false }),
  explosive: (points) => ({ use: "explosive", bonus: points + 4, initiative: 2, slow: false, charges: 1 }),
  armor: (points) => ({ use: "armor", armor: 4 * points, initiative: Math.floor(points / 2) }),
  healing: (points) => ({ use: "healing", charges: 2 * points }),
  tool: (points) => ({ use: "tool", bonus: points }),
};

/** The numbers of an item of one of the game's kinds (P8). */
export function equipment(kind: Kind, points: number): Numbers {
  if (!KINDS.includes(kind)) throw new RangeError(`"${kind}" is no kind of equipment. Use one of ${KINDS.join(", ")}.`);
  return NUMBERS[kind](checkFinite("points", points));
}

export function numbersOf(item: Equipment): Numbers {
  return item.kind === "custom" ? item.numbers : equipment(item.kind, item.points);
}

/** The weapon that an item is, if it is one. An explosive uses Ranged weapon (P33). */
export function weaponOf({ use, bonus = 0, initiative = 0, slow = false }: Numbers): Weapon | undefined {
  if (use !== "ranged" && use !== "melee" && use !== "explosive") return undefined;
  const melee = use === "melee";
  return { skill: melee ? "meleeWeapon" : "rangedWeapon", bonus, initiative, slow, melee, blast: use === "explosive" };
}

/** The skills that attack with no item (P32). */
export const BARE_ATTACKS = ["unarmed", "energyMagic", "forceMagic"] as const;
export type BareAttack = (typeof BARE_ATTACKS)[number];

/** Fast, with bonus 0 and initiative 1. The two magics have range (P32). */
export function bareWeapon(skill: BareAttack): Weapon {
  return { skill, bonus: 0, initiative: 1, slow: false, melee: skill === "unarmed", blast: false };
}
