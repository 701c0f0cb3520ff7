/** Finds cards without reading the chat log, so that a long log costs nothing. Built once, then kept by hooks. */
import type { ActionCard } from "./action-card.ts";

const shelves = new Map<string, string[]>();

function shelvesOf({ actor, turn, request }: ActionCard): string[] {
  return [actor.uuid, turn, request].filter(Boolean);
}

export function indexCard(card: ActionCard): void {
  for (const key of shelvesOf(card)) {
    const shelf = shelves.get(key) ?? [];
    shelf.push(card.parent.id ?? "");
    shelves.set(key, shelf);
  }
}

export function forgetCard(card: ActionCard): void {
  for (const key of shelvesOf(card)) {
    const shelf = shelves.get(key) ?? [];
    const place = shelf.lastIndexOf(card.parent.id ?? "");
    if (place >= 0) shelf.splice(place, 1);
    if (shelf.length === 0) shelves.delete(key);
  }
}

/** The ids, oldest first, of the cards of an actor (by UUID), of a turn, or that answer a request. */
export function cardIdsOf(key: string): readonly string[] {
  return shelves.get(key) ?? [];
}
