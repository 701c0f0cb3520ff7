/** What has happened on a trip, from its cards and from what is left of those that were deleted. */
import { maxBy, minBy } from "es-toolkit";
import { actorFromUuid } from "../../foundry/actor-ref.ts";
import { actionCardOf, counts, isWaiting } from "../../foundry/data/action-card.ts";
import { type Card, cardOf } from "../../foundry/data/card.ts";
import type { Memory, Place, Remembered } from "../../foundry/data/memory.ts";
import type { Trip } from "../../foundry/data/trip.ts";
import { cardIdsOf, gameKey } from "../../foundry/settlement/card-index.ts";
import { foldedIn } from "./log.ts";

type Span = Pick<Trip, "gameId" | "began" | "ended">;

function stands(card: Card): boolean {
  const action = actionCardOf(card.parent);
  // A card's actor may have been deleted since, and with it the proof that its author owned it.
  const isGenuine = counts(card) || (Boolean(action?.settled) && !actorFromUuid(card.actor.uuid));
  return isGenuine && (!action || (!action.undone && action.status === "done" && !isWaiting(action)));
}

function isSecret({ parent, actor }: Card, memory: Memory): boolean {
  const isByHidden = memory.kind === "blow" && typeof memory.by !== "string" && memory.by.hidden;
  return parent.whisper.length > 0 || parent.blind || actor.hidden || memory.who.hidden || isByHidden;
}

/** A card's memories. None if it is undone, is not yet applied, or does not count. */
export function memoriesOf(card: Card | undefined): Remembered[] {
  if (!card || !stands(card)) return [];
  const source = { card: card.id, at: card.postedAt, ends: actionCardOf(card.parent)?.travellers !== undefined };
  return card.memories().map((memory) => ({ ...source, ...memory, secret: isSecret(card, memory) }));
}

/**
 * Whether a memory shows that a trip was played. Starting a vacation, or putting things in the stash between two, does
 * not.
 */
export function isPlay({ ends, kind }: Remembered): boolean {
  return !ends && kind !== "left";
}

function isIn({ began, ended }: Span, { at }: Remembered): boolean {
  return at > began && at <= ended;
}

/** The ids of a trip's cards that are in the chat log, oldest first. The index is searched by halves, so no card is walked. */
export function cardIdsIn({ gameId, began, ended }: Span, key = gameKey(gameId)): string[] {
  const ids = cardIdsOf(key);
  const placeAfter = (time: number): number => {
    let [low, high] = [0, ids.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((cardOf(game.messages.get(ids[middle] ?? ""))?.postedAt ?? 0) > time) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  return ids.slice(placeAfter(began), placeAfter(ended));
}

function memoriesAt(id: string): Remembered[] {
  return memoriesOf(cardOf(game.messages.get(id)));
}

/** What is left of a trip's deleted cards, oldest first. */
export function foldedMemories(span: Span): Remembered[] {
  const all = foldedIn(span.gameId).flatMap(({ memories }) => memories.filter((memory) => isIn(span, memory)));
  return all.sort((a, b) => a.at - b.at);
}

/**
 * All of a trip's memories, oldest first, secrets included. This reads every card of the trip, so it is only for making
 * a page.
 */
export function allMemories(span: Span): Remembered[] {
  return [...foldedMemories(span), ...cardIdsIn(span).flatMap(memoriesAt)].sort((a, b) => a.at - b.at);
}

/** Reads cards in the order given, and only until one has a memory that is wanted. */
function firstAmong(ids: readonly string[], isWanted: (memory: Remembered) => boolean): Remembered[] {
  for (const id of ids) {
    const found = memoriesAt(id).find(isWanted);
    if (found) return [found];
  }
  return [];
}

/** Whether anyone has rolled, been hurt or found anything on a trip, in secret or not. */
export function hasBeenPlayed(span: Span): boolean {
  if (foldedIn(span.gameId).some(({ playedAt }) => playedAt > span.began)) return true;
  return firstAmong(cardIdsIn(span).reverse(), (memory) => isPlay(memory) && isIn(span, memory)).length > 0;
}

/**
 * The first or last place where a trip, or one character on it, was played. The present venue will not do, since the GM
 * may have named the next one already.
 */
export function placeOf(span: Span, which: "first" | "last", uuid?: string): Place | undefined {
  const isWanted = (memory: Remembered): boolean =>
    "place" in memory && isPlay(memory) && isIn(span, memory) && (!uuid || memory.who.uuid === uuid);
  const ids = cardIdsIn(span, uuid);
  const found = [
    ...foldedMemories(span).filter(isWanted),
    ...firstAmong(which === "last" ? ids.reverse() : ids, isWanted),
  ];
  const memory = (which === "last" ? maxBy : minBy)(found, ({ at }) => at);
  return memory && "place" in memory ? memory.place : undefined;
}
