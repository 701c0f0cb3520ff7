/** Marks the values on a sheet that count cards which wait for a GM, and names those cards. */
import { uniq } from "es-toolkit";
import { cardOf } from "../../foundry/data/card.ts";
import { formatList, localize } from "../../foundry/i18n.ts";
import { pathOf } from "../../foundry/settlement/apply.ts";
import { waitingCards } from "../../foundry/settlement/card-index.ts";
import { fieldsAheadIn, isHeldUp, isStillHeld } from "../../foundry/settlement/expected.ts";
import { entriesOf } from "../../foundry/settlement/plan.ts";
import type { ItemRow } from "./views.ts";

type Shown = Actor.Implementation | Item.Implementation;

function withItems(document: Shown): Shown[] {
  return document instanceof Actor ? [document, ...document.items] : [document];
}

/** Marks the fields that show a value ahead of the stored one. */
export function markWaiting(part: HTMLElement, document: Shown): void {
  for (const each of isHeldUp() ? withItems(document) : []) {
    for (const { field } of fieldsAheadIn(each)) {
      const path = pathOf(field);
      const selector = each === document ? `[name="${path}"]` : `[data-item-id="${each.id}"] [data-key="${path}"]`;
      for (const input of part.querySelectorAll(selector)) input.toggleAttribute("data-waiting", true);
    }
  }
}

/** The titles of the waiting cards that will change an actor, for `templates/features/sheets/waiting.hbs`. */
export function waitingTitles(actor: Actor.Implementation): string {
  const entries = isHeldUp() ? withItems(actor).flatMap(fieldsAheadIn).flatMap(entriesOf) : [];
  const cards = uniq(entries.map(({ card }) => card).filter((id) => waitingCards.has(id)));
  const messages = cards.flatMap((id) => game.messages.get(id) ?? []);
  return formatList(
    uniq(
      messages.map(
        (each) => (each.visible && each.isContentVisible && cardOf(each)?.title) || localize("TP.waiting.private"),
      ),
    ),
  );
}

/** The rows of the items that an actor will still have. */
export function stillHeld<Row extends ItemRow>(actor: Actor.Implementation, rows: readonly Row[]): Row[] {
  return rows.filter(({ id }) => !id || isStillHeld({ uuid: `${actor.uuid}.Item.${id}` }));
}
