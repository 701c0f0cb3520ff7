/** Which attack a fighter makes when no player chooses for them, as in a forecast. */
import { amountFrom } from "../../dice/conditions.ts";
import { sum } from "../../dice/d6.ts";
import { totalOf } from "../../dice/reasons.ts";
import { woundsFor } from "./attack.ts";
import { type Influences, reasonsAgainst } from "./conditions.ts";
import type { Weapon } from "./equipment.ts";
import { type Bonuses, THROWS, bonusOf } from "./roll.ts";
import { type Turn, priceOf } from "./turn.ts";
import { type Harm, woundsSuffered } from "./wounds.ts";

export interface AttackOption {
  readonly weapon: Pick<Weapon, "initiative" | "slow"> & { readonly melee?: boolean | undefined };
  /** All that is added to the dice, the weapon's own bonus included. */
  readonly bonuses: Bonuses;
  readonly harm: Harm;
  /** Uses left, as of an explosive (P33). Left out, it never runs out. */
  readonly charges?: number | undefined;
}

/** All that an attack meets in its target. `melee` and `ranged` are the least totals that wound. */
export interface Guard {
  readonly melee: number;
  readonly ranged: number;
  readonly immunities: readonly Harm[];
}

/** `armor` is the target's without their conditions (P40). */
export function guardOf(armor: number, immunities: readonly Harm[], conditions: Influences = []): Guard {
  const toWound = (melee: boolean): number =>
    armor + amountFrom(conditions, "armor") - totalOf(reasonsAgainst(conditions, melee));
  return { melee: toWound(true), ranged: toWound(false), immunities };
}

const oddsByLead = new Map<number, readonly number[]>();

/** On how many of the 36 throws an attack deals 0, 1, 2 and 3 wounds (P30, P35). */
export function throwsByWounds({ weapon, bonuses, harm }: AttackOption, guard: Guard): readonly number[] {
  if (woundsSuffered(1, harm, guard.immunities) === 0) return [THROWS.length, 0, 0, 0];
  const lead = bonusOf(bonuses) - (weapon.melee ? guard.melee : guard.ranged);
  const known = oddsByLead.get(lead);
  if (known) return known;
  const counts = [0, 0, 0, 0];
  for (const dice of THROWS) counts[woundsFor(dice + lead, 0)]!++;
  oddsByLead.set(lead, counts);
  return counts;
}

/** Whether it has a charge left and, in a turn, goes over no limit (P23 to P26). */
export function isAllowed({ weapon, charges }: AttackOption, turn?: Turn): boolean {
  return charges !== 0 && priceOf({ weapon }, turn).marks.length === 0;
}

/** The allowed attack that wounds this target most on average, and of equals the quicker. Undefined if none can. */
export function bestAttack<Option extends AttackOption>(
  attacks: readonly Option[],
  guard: Guard,
  turn?: Turn,
): Option | undefined {
  let best: Option | undefined;
  let most = 0;
  for (const attack of attacks) {
    const worth = sum(throwsByWounds(attack, guard).map((throws, wounds) => throws * wounds));
    const isBetter = best && worth === most ? attack.weapon.initiative < best.weapon.initiative : worth > most;
    if (!isBetter || !isAllowed(attack, turn)) continue;
    best = attack;
    most = worth;
  }
  return best;
}
