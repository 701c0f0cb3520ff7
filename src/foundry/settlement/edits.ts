/**
 * Values that are edited by hand while cards wait for a GM. Usually an edit joins a field's history at the next settlement,
 * before that card. These edits were made after the cards, so they take along the history that the cards will leave. The GM
 * who returns finds the cards' changes made, and the edit behind them.
 */
import { isEndedBy } from "../../dice/conditions.ts";
import { historyKey } from "../data/change.ts";
import type { CharacterModel } from "../data/character.ts";
import { pathOf } from "./apply.ts";
import { waitingCards } from "./card-index.ts";
import { current, fieldsAheadIn, harmOf } from "./expected.ts";
import { editOf } from "./list-edits.ts";
import { entriesOf } from "./plan.ts";

type Edited = Actor.Implementation | Item.Implementation;

const TYPED = "timePuppetsTyped";

/** Updates a document with values that replace those on show, which with no GM online count the waiting cards. */
export async function updateAsTyped<Document extends Edited>(
  document: Document,
  changes: Record<string, unknown>,
): Promise<Document | undefined> {
  const options: object = { [TYPED]: true };
  return (await document.update(changes, options)) && document;
}

/**
 * For `_preUpdate`. A macro has read the stored value, so its update comes before the waiting cards. The exception is a card
 * that sets the field, as a new vacation does the wounds, which would wipe the update out.
 */
export function putAfterWaitingCards(document: Edited, changes: object, options: object): void {
  const { hasProperty, setProperty } = foundry.utils;
  if (hasProperty(changes, "system.history")) return;
  for (const state of fieldsAheadIn(document).filter(({ field }) => hasProperty(changes, pathOf(field)))) {
    const isOverwritten = entriesOf(state).some(({ card, step }) => waitingCards.has(card) && "set" in step);
    if (isOverwritten || TYPED in options)
      setProperty(changes, `system.history.${historyKey(state.field)}`, state.history);
  }
}

/** For `_preUpdate`. Harm that is raised by hand ends the conditions that it would end if a card had dealt it. */
export function endConditionsOnHarm(character: CharacterModel, changes: object): void {
  const { getProperty, hasProperty, mergeObject } = foundry.utils;
  const [track, ...others] = character.vitals;
  const harm = Number(getProperty(changes, `system.${character.harmField}`));
  // A settlement ends conditions itself, and an update that changes the capacity too may not be harm at all.
  const isByHand = ["history", "conditions", `${track}.max`, ...others].every(
    (key) => !hasProperty(changes, `system.${key}`),
  );
  if (!isByHand || !(harm > harmOf(character, current))) return;
  const endings = character.endingsAt(harm);
  if (current(character, "conditions").some((given) => endings.some((ending) => isEndedBy(ending, given))))
    mergeObject(
      changes,
      editOf(
        character,
        "conditions",
        endings.map((end) => ({ end })),
      ),
    );
}
