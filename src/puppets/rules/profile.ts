import { reasonsFrom } from "../../dice/conditions.ts";
import { checkFinite, checkInteger } from "../../dice/numbers.ts";
import { type Reason, totalOf, withoutZeros } from "../../dice/reasons.ts";
import type { Influences } from "./conditions.ts";
import { type Numbers, bareWeapon, numbersOf, weaponOf } from "./equipment.ts";
import { type Budgets, type Problem, type Purchases, budgets, problems } from "./limits.ts";
import { stageOf } from "./order.ts";
import { talentOf } from "./talents.ts";

export const OWN_ARMOR = 4;

export interface Build extends Purchases {
  /** Index of the readied weapon in `equipment`; none is unarmed. */
  readonly readied?: number | null | undefined;
  /** Index of the armor worn. Left out, it is the best; null is none (P12). */
  readonly worn?: number | null | undefined;
  /** A local's typed armor, in place of a puppet's own 4 (P3). */
  readonly ownArmor?: number;
  /** The initiative of the slowest weapon drawn last round (P23). */
  readonly drawn?: number;
  readonly conditions?: Influences;
}

export interface Profile {
  readonly armor: number;
  readonly armorReasons: Reason[];
  /** The stage, 0 to 5. */
  readonly initiative: number;
  /** They add up to the initiative before clamping. */
  readonly initiativeReasons: Reason[];
  /** Index of the armor that counts, or −1. */
  readonly worn: number;
  readonly budgets: Budgets;
  readonly problems: Problem[];
}

/** Everything that follows from a build: armor (P12), initiative (P19) and broken limits (P11). */
export function profile(build: Build): Profile {
  const items = build.equipment.map(numbersOf);
  const talent = talentOf(build.talent);
  const worn = wornIndex(items, build.worn);
  const readied = items[checkInteger("readied", build.readied ?? -1)];
  const weapon = readied && weaponOf(readied);
  const { initiative } = weapon ?? bareWeapon("unarmed");

  const armorReasons = withoutZeros([
    { id: "body", amount: build.ownArmor ?? OWN_ARMOR },
    { id: "armor", amount: items[worn]?.armor ?? 0 },
    { id: "talent", amount: talent.armor ?? 0 },
    ...reasonsFrom(build.conditions ?? [], "armor"),
  ]);
  const initiativeReasons = [
    { id: weapon ? "weapon" : "unarmed", amount: initiative },
    ...withoutZeros([
      { id: "drawn", amount: build.drawn ? Math.max(0, build.drawn - initiative) : 0 },
      { id: "armor", amount: items[worn]?.initiative ?? 0 },
      { id: "talent", amount: talent.initiative ?? 0 },
      ...reasonsFrom(build.conditions ?? [], "initiative"),
    ]),
  ];
  return {
    armor: checkFinite("armor", totalOf(armorReasons)),
    armorReasons,
    initiative: stageOf(totalOf(initiativeReasons)),
    initiativeReasons,
    worn,
    budgets: budgets(build),
    problems: problems(build),
  };
}

/** The armor that was chosen, or else the best. `null` is none. */
export function wornIndex(items: readonly Numbers[], chosen: number | null | undefined): number {
  if (chosen === null) return -1;
  if (chosen !== undefined && items[chosen]?.use === "armor") return chosen;
  const best = Math.max(...items.map(({ use, armor = 0 }) => (use === "armor" ? armor : -1)));
  return items.findIndex(({ use, armor = 0 }) => use === "armor" && armor === best);
}
