/** An actor's conditions as the cards leave them. */
import type { Given, Held, Influence } from "../../dice/conditions.ts";
import { type Change, asCost } from "../data/change.ts";
import { CharacterModel } from "../data/character.ts";
import { endConditions } from "../data/conditions.ts";
import { valueWithoutEndings } from "./plan.ts";
import { expected, expectedState } from "./verdict.ts";

/** Those in force once the waiting cards are settled, so that a roll counts what came before it while the GM is away. */
export function expectedConditions(bearer: CharacterModel): Held[] {
  return bearer.heldOf(expected(bearer, "conditions"));
}

/** The same with the bonuses of Active Effects: all that changes a roll. */
export function expectedInfluences(bearer: CharacterModel): Influence[] {
  return [...expectedConditions(bearer), ...bearer.boosts];
}

/** The list as it would be if every card that ended a condition were undone. */
export function restorableConditions(bearer: CharacterModel): Given[] {
  // The field holds what its schema allows, which a history does not keep.
  return valueWithoutEndings(expectedState(bearer, "conditions")) as Given[];
}

/** The ids of the conditions that a roll uses up, for its card to store. */
export function usedByRoll(bearer: CharacterModel): string[] {
  return expectedConditions(bearer).flatMap(({ id, lasts }) => (lasts === "roll" ? id : []));
}

/** What the roller pays for them. */
export function useUp(bearer: CharacterModel | undefined, ids: readonly string[]): Change[] {
  return bearer ? ids.map((id) => asCost(endConditions(bearer, { id, lasts: "roll" }))) : [];
}
