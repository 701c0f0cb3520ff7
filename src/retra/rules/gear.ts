import type { Activity } from "./classes.ts";
import type { Influences } from "./conditions.ts";
import type { TraitId } from "./traits.ts";

/** Gear that adds dice to a kind of action (R33). */
export interface Aid {
  readonly name: string;
  readonly dice: number;
  readonly activity: Activity;
  /** It helps only where this one is compared. */
  readonly trait: TraitId | "none";
  readonly inUse: boolean;
  readonly quantity: number;
}

/** The gear that helps whoever acts. Two of a name are no better than one. */
export function aidsIn(gear: readonly Aid[], kind: Activity, compared: TraitId | undefined): Influences {
  const helping = gear.filter(
    ({ dice, activity, trait, inUse, quantity }) =>
      dice !== 0 && inUse && quantity > 0 && activity === kind && (trait === "none" || trait === compared),
  );
  return [...new Map(helping.map(({ name, dice }) => [name, { name, effects: { dice } }])).values()];
}
