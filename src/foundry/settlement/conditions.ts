/** An actor's conditions as the cards leave them. */
import { type Given, type Held, type Influence, isEndedBy } from "../../dice/conditions.ts";
import { type Change, asCost } from "../data/change.ts";
import type { CharacterModel } from "../data/character.ts";
import { endConditions } from "../data/conditions.ts";
import type { Entry, FieldHistory } from "../data/history.ts";
import { storedState } from "./apply.ts";
import { waitingCards } from "./card-index.ts";
import { entriesOf, valueWithoutEndings } from "./plan.ts";
import { expected, expectedState } from "./expected.ts";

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

/**
 * The list with one that is given by hand. A card that waits for a GM came first, so it must not end this one when it is
 * settled. Where it would, its changes to the list land now, and the GM finds them made.
 */
export function listWith(bearer: CharacterModel, given: Given): ListUpdate {
  const state = expectedState(bearer, "conditions");
  const wouldEnd = ({ card, step }: Entry): boolean =>
    waitingCards.has(card) && "end" in step && isEndedBy(step.end, given);
  if (game.users.activeGM || !state.history || !entriesOf(state).some(wouldEnd))
    return { conditions: [...bearer._source.conditions, given] };
  return { conditions: [...expected(bearer, "conditions"), given], history: { conditions: state.history } };
}

/** The ids of those that are still in the list after a card's changes have landed early, as `listWith` has them do. */
export function sparedBy(card: string, bearer: CharacterModel): string[] {
  const hasLanded = entriesOf(storedState(bearer, "conditions")).some((entry) => entry.card === card);
  return hasLanded ? bearer.conditions.map(({ id }) => id) : [];
}

interface ListUpdate {
  readonly conditions: Given[];
  readonly history?: { readonly conditions: FieldHistory };
}

/** The ids of the conditions that a roll uses up, for its card to store. */
export function usedByRoll(bearer: CharacterModel): string[] {
  return expectedConditions(bearer).flatMap(({ id, lasts }) => (lasts === "roll" ? id : []));
}

/** The changes that end those conditions, as a cost to the roller. */
export function useUp(bearer: CharacterModel | undefined, ids: readonly string[]): Change[] {
  return bearer ? ids.map((id) => asCost(endConditions(bearer, { id, lasts: "roll" }))) : [];
}
