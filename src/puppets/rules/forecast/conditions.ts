/** Conditions as a fight runs (P40, P41). What they come to is worked out only when they change. */
import { type Condition, amountFrom } from "../../../dice/conditions.ts";
import { actionsWith, woundsEachTurn } from "../conditions.ts";
import type { Harm } from "../wounds.ts";

export type ForecastCondition = Pick<Condition, "id" | "name" | "effects" | "lasts" | "rounds">;

export interface Bearing {
  readonly conditions: readonly ForecastCondition[];
  /** Whether any of them counts rounds, and whether any is for the next roll. */
  readonly isTimed: boolean;
  readonly isUsedUp: boolean;
  readonly attacks: number;
  /** Added to an attack on the bearer, less what is added to their armor. */
  readonly melee: number;
  readonly ranged: number;
  readonly initiative: number;
  readonly actions: number;
  readonly wounds: number;
}

export function bearingOf(conditions: readonly ForecastCondition[], immunities: readonly Harm[]): Bearing {
  const armor = amountFrom(conditions, "armor");
  return {
    conditions,
    isTimed: conditions.some(({ lasts }) => lasts === "rounds"),
    isUsedUp: conditions.some(({ lasts }) => lasts === "roll"),
    attacks: amountFrom(conditions, "attacks"),
    melee: amountFrom(conditions, "meleeAgainst") - armor,
    ranged: amountFrom(conditions, "rangedAgainst") - armor,
    initiative: amountFrom(conditions, "initiative"),
    actions: actionsWith(conditions),
    wounds: woundsEachTurn(conditions, immunities),
  };
}

/** The conditions that are left when their bearer's turn ends. */
export function afterTurn(conditions: readonly ForecastCondition[]): ForecastCondition[] {
  return conditions.flatMap((condition) => {
    if (condition.lasts !== "rounds") return condition;
    return condition.rounds > 1 ? { ...condition, rounds: condition.rounds - 1 } : [];
  });
}

/** Every value that one of a fighter's numbers could have, as the conditions that do not last come and go. */
export function possibleValues(
  own: readonly ForecastCondition[],
  givable: readonly ForecastCondition[],
  key: "attacks" | "melee" | "ranged" | "initiative",
): number[] {
  const lasting = own.filter(({ lasts }) => lasts === "removed");
  let values = new Set([bearingOf(lasting, [])[key]]);
  for (const condition of [...own, ...givable].filter(({ id }) => !lasting.some((each) => each.id === id))) {
    const amount = bearingOf([condition], [])[key];
    values = new Set([...values].flatMap((value) => [value, value + amount]));
  }
  return [...values];
}
