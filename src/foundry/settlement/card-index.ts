/** Finds cards without reading the chat log, so that a long log costs nothing. Built once, then kept by hooks. */
import { type ActionCard, actionCardOf, counts } from "../data/action-card.ts";
import { type Card, cardOf, gameIdOf } from "../data/card.ts";

const idsByKey = new Map<string, string[]>();

/** The ids of the cards that wait to be settled, in the order in which they were posted or last amended. */
export const waitingCards = new Set<string>();

/** The index key for the kinds of card that can end a trip. */
export const ENDINGS = "endings";

/** The key of all the cards of one game. */
export function gameKey(gameId: string): string {
  return `game ${gameId}`;
}

function keysOf(card: Card): string[] {
  return [...card.indexKeys, gameKey(gameIdOf(card)), ...(actionCardOf(card.parent)?.travellers ? [ENDINGS] : [])];
}

export function indexCard(card: Card): void {
  for (const key of keysOf(card)) {
    const ids = idsByKey.get(key) ?? [];
    ids.push(card.id);
    idsByKey.set(key, ids);
  }
}

export function forgetCard(card: Card): void {
  waitingCards.delete(card.id);
  for (const key of keysOf(card)) {
    const ids = idsByKey.get(key) ?? [];
    const place = ids.lastIndexOf(card.id);
    if (place >= 0) ids.splice(place, 1);
    if (ids.length === 0) idsByKey.delete(key);
  }
}

/** The ids, oldest first, of an actor's actions (by its UUID), of a turn's, or of a request's answers. */
export function cardIdsOf(key: string): readonly string[] {
  return idsByKey.get(key) ?? [];
}

/** The cards under a key of the index, oldest first, whoever posted them. */
export function allCardsOf(key: string): Card[] {
  return cardIdsOf(key).flatMap((id) => cardOf(game.messages.get(id)) ?? []);
}

/** The cards under a key that count, which leaves out any whose author does not own its actor. */
export function cardsOf(key: string): Card[] {
  return allCardsOf(key).filter(counts);
}

/** The action cards under a key that count and have not been undone. */
export function activeCardsOf(key: string): ActionCard[] {
  return cardsOf(key)
    .flatMap(({ parent }) => actionCardOf(parent) ?? [])
    .filter(({ undone }) => !undone);
}
