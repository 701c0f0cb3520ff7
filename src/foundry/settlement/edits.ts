/** An edit by hand is put in a field's history at the next settlement, before that card. This is the one exception. */
import { historyKey } from "../data/change.ts";
import { pathOf } from "./apply.ts";
import { waitingCards } from "./card-index.ts";
import { entriesOf } from "./plan.ts";
import { pendingFields } from "./expected.ts";

/**
 * While no GM is online, a card that waits to set a field, as a new vacation does the wounds, would wipe out what is
 * typed there after it. So the update takes along the history that the waiting cards will leave. The GM who returns
 * finds that they have landed, and that the edit came after them.
 */
export function landBeforeEdit({ uuid }: Actor.Implementation | Item.Implementation, changes: object): void {
  const { hasProperty, setProperty } = foundry.utils;
  if (waitingCards.size === 0 || game.users.activeGM || hasProperty(changes, "system.history")) return;
  for (const state of pendingFields().filter((each) => each.uuid === uuid)) {
    const isOverwritten = entriesOf(state).some(({ card, step }) => waitingCards.has(card) && "set" in step);
    if (isOverwritten && hasProperty(changes, pathOf(state.field)))
      setProperty(changes, `system.history.${historyKey(state.field)}`, state.history);
  }
}
