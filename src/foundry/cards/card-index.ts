/** Finds cards without reading the chat log, so that a long log costs nothing. Built once, then kept by hooks. */
import type { Card } from "./card.ts";

const shelves = new Map<string, string[]>();

export function indexCard(card: Card): void {
  for (const key of card.shelves) {
    const shelf = shelves.get(key) ?? [];
    shelf.push(card.parent.id ?? "");
    shelves.set(key, shelf);
  }
}

export function forgetCard(card: Card): void {
  for (const key of card.shelves) {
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
