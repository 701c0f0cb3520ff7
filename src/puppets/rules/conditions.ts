/** What conditions do in Time Puppets (P40 to P42). `dice/conditions.ts` has how they stack and how long they last. */
import { type ConditionRules, type Influence, amountFrom, reasonsFrom } from "../../dice/conditions.ts";
import { sum } from "../../dice/d6.ts";
import type { Reason } from "../../dice/reasons.ts";
import { ACTIONS } from "./turn.ts";
import { HARMS, type Harm, woundsSuffered } from "./wounds.ts";

/** Each is added to the number that it names. */
export const CONDITION_NUMBERS = [
  "attacks",
  "tasks",
  "meleeAgainst",
  "rangedAgainst",
  "armor",
  "initiative",
  "speed",
  "actions",
] as const;

/** Speed 0; and no actions and no turn. */
export const CONDITION_SWITCHES = ["immobile", "skipped"] as const;

/** Under a kind of harm are the wounds dealt as each of the bearer's turns starts. */
export const CONDITION_KEYS = [...CONDITION_NUMBERS, ...CONDITION_SWITCHES, ...HARMS] as const;
export type ConditionKey = (typeof CONDITION_KEYS)[number];

export type Influences = readonly Influence<ConditionKey>[];

/** The standard conditions (P42). */
export const CONDITIONS: ConditionRules<ConditionKey> = {
  keys: CONDITION_KEYS,
  harmKeys: HARMS,
  bonusKeys: CONDITION_NUMBERS,
  durations: ["removed", "rounds", "roll"],
  standard: {
    cover: { effects: { rangedAgainst: -2 } },
    prone: { effects: { attacks: -2, meleeAgainst: 2, rangedAgainst: -2 } },
    stunned: { effects: { actions: -1 } },
    held: { effects: { immobile: 1, meleeAgainst: 2, rangedAgainst: 2 } },
    blinded: { effects: { attacks: -4, tasks: -4 } },
    helped: { effects: { attacks: 2, tasks: 2 }, lasts: "roll" },
    unconscious: { effects: { skipped: 1 } },
    burning: { effects: { physical: 1 } },
    poisoned: { effects: { poison: 1 } },
    bleeding: { effects: { bleeding: 1 } },
    diseased: { effects: { disease: 1 } },
    irradiated: { effects: { radiation: 1 } },
    // These two change no number: they say who is attacked, and who is still in the fight (P48).
    rear: { effects: {} },
    fled: { effects: {} },
  },
};

/** What a target's conditions add to an attack on them. An explosive is a ranged attack (P33, P40). */
export function reasonsAgainst(target: Influences, melee: boolean): Reason[] {
  return reasonsFrom(target, melee ? "meleeAgainst" : "rangedAgainst");
}

export function isSkipped(influences: Influences): boolean {
  return amountFrom(influences, "skipped") > 0;
}

export function actionsWith(influences: Influences): number {
  return isSkipped(influences) ? 0 : Math.max(0, ACTIONS + amountFrom(influences, "actions"));
}

export function speedWith(influences: Influences, speed: number): number {
  return amountFrom(influences, "immobile") > 0 ? 0 : Math.max(0, speed + amountFrom(influences, "speed"));
}

/** The wounds that conditions deal as a turn starts (P40), to someone with these immunities. */
export function woundsEachTurn(influences: Influences, immunities: readonly Harm[]): number {
  return sum(HARMS.map((harm) => woundsSuffered(Math.max(0, amountFrom(influences, harm)), harm, immunities)));
}

/** One that only deals harm to which the bearer is immune does not take hold (P41). */
export function takesHold({ effects }: Influence<ConditionKey>, immunities: readonly Harm[]): boolean {
  const keys = CONDITION_KEYS.filter((key) => effects[key]);
  return keys.length === 0 || keys.some((key) => !immunities.some((harm) => harm === key));
}
