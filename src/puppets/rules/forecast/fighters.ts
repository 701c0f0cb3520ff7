import { checkFinite, checkInteger } from "../../../dice/numbers.ts";
import { woundsFor } from "../attack.ts";
import type { Weapon } from "../equipment.ts";
import type { Side } from "../order.ts";
import { type Bonuses, THROWS, bonusOf } from "../roll.ts";
import { type Harm, type Wounds, woundsSuffered } from "../wounds.ts";
import type { ForecastCondition } from "./conditions.ts";

export interface ForecastAttack {
  readonly weapon: Pick<Weapon, "initiative" | "slow"> & { readonly melee?: boolean };
  /** All that is added to the dice, the weapon's own bonus included. */
  readonly bonuses: Bonuses;
  readonly harm: Harm;
  /** Uses left, as of an explosive (P33). Left out, it never runs out. */
  readonly charges?: number | undefined;
  /** The conditions for whoever it wounds (P42). */
  readonly gives?: readonly ForecastCondition[] | undefined;
}

/** A fighter as they are now, in plain data that can be posted to a worker. */
export interface ForecastFighter {
  readonly id: string;
  readonly name: string;
  readonly side: Side;
  readonly armor: number;
  readonly wounds: Wounds;
  readonly immunities: readonly Harm[];
  /** Dumb luck (P17). */
  readonly retry?: boolean | undefined;
  /** The readied weapon's initiative (1 when unarmed), and what armor and talent add to any weapon's (P19). */
  readonly initiative: { readonly weapon: number; readonly modifier: number };
  readonly attacks: readonly ForecastAttack[];
  /** With the rounds that are left of each. The numbers above are without them. */
  readonly conditions?: readonly ForecastCondition[] | undefined;
}

/** The Guide and the vacationers are allies against the locals. */
export type Team = "vacationers" | "locals";

export function teamOf({ side }: ForecastFighter): Team {
  return side === "local" ? "locals" : "vacationers";
}

/** The wounds that an attack deals this foe on each of the 36 throws (P30, P35). */
export function woundsByThrow(
  { bonuses, harm }: ForecastAttack,
  { armor, immunities }: ForecastFighter,
  added = 0,
): number[] {
  const bonus = bonusOf(bonuses) + added;
  return THROWS.map((dice) => woundsSuffered(woundsFor(dice + bonus, armor), harm, immunities));
}

export function checkFighter({ name, armor, wounds, initiative, attacks, conditions = [] }: ForecastFighter): void {
  for (const { id, effects, rounds } of [...conditions, ...attacks.flatMap(({ gives = [] }) => gives)]) {
    checkInteger(`${name}: ${id}: rounds`, rounds, 0);
    for (const [key, amount = 0] of Object.entries(effects)) checkInteger(`${name}: ${id}: ${key}`, amount);
  }
  checkFinite(`${name}: armor`, armor);
  checkFinite(`${name}: wounds.value`, wounds.value);
  checkFinite(`${name}: wounds.max`, wounds.max);
  checkFinite(`${name}: initiative.weapon`, initiative.weapon);
  checkFinite(`${name}: initiative.modifier`, initiative.modifier);
  for (const { weapon, charges = 0 } of attacks) {
    checkFinite(`${name}: weapon.initiative`, weapon.initiative);
    checkInteger(`${name}: charges`, charges, 0);
  }
}
