/** Finds cards without reading the chat log, so that a long log costs nothing. Built once, then kept by hooks. */
import { ActionCard, actionCardOf, counts } from "../data/action-card.ts";
import { type Card, cardOf } from "../data/card.ts";

const shelves = new Map<string, string[]>();

export function indexCard(card: Card): void {
  for (const key of card.indexKeys) {
    const shelf = shelves.get(key) ?? [];
    shelf.push(card.parent.id ?? "");
    shelves.set(key, shelf);
  }
}

export function forgetCard(card: Card): void {
  for (const key of card.indexKeys) {
    const shelf = shelves.get(key) ?? [];
    const place = shelf.lastIndexOf(card.parent.id ?? "");
    if (place >= 0) shelf.splice(place, 1);
    if (shelf.length === 0) shelves.delete(key);
  }
}

/** The ids, oldest first, of the cards on a shelf: an actor's actions (by UUID), a turn's, or a request's answers. */
export function cardIdsOf(key: string): readonly string[] {
  return shelves.get(key) ?? [];
}

/** The cards under a key of the index, oldest first, whoever posted them. */
export function allCardsOf(key: string): Card[] {
  return cardIdsOf(key).flatMap((id) => cardOf(game.messages.get(id)) ?? []);
}

/** The same, without any that another player made up. */
export function cardsOf(key: string): Card[] {
  return allCardsOf(key).filter(counts);
}

/** Those of them that record an action which has not been undone. */
export function activeCardsOf(key: string): ActionCard[] {
  return cardsOf(key)
    .flatMap(({ parent }) => actionCardOf(parent) ?? [])
    .filter(({ undone }) => !undone);
}

/** Of the cards that count, so that one made up by another player takes nothing away. */
function isNewest({ actor, parent }: ActionCard): boolean {
  return cardIdsOf(actor.uuid).findLast((id) => counts(actionCardOf(game.messages.get(id)))) === parent.id;
}

/** A GM may amend any card, and an author their actor's newest. */
export function mayAmend(card: ActionCard | undefined): boolean {
  return game.user.isGM || (card !== undefined && card.parent.isAuthor && counts(card) && isNewest(card));
}
