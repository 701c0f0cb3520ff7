/**
 * Saves the memories of cards in the trip log as the cards are deleted, which is called folding them. So a trip
 * outlives the chat log, and play costs no extra writes.
 */
import { attempt, uniq, uniqBy } from "es-toolkit";
import { type Card, cardOf, gameIdOf } from "../../foundry/data/card.ts";
import type { Remembered } from "../../foundry/data/memory.ts";
import { endingsIn } from "../../foundry/data/trip.ts";
import { asLeader } from "../../foundry/settlement/leader.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { keepFolded, saveFolded } from "./log.ts";
import { isPlay, memoriesOf } from "./memories.ts";
import { countRolls, extremes, keyOf, publicOf } from "./story.ts";

/** An option for deleting cards that were never play, such as a self-check's. Foundry's types would reject it by name. */
export function forgetting(): object {
  return { timePuppetsForgetting: true };
}

/**
 * Cuts one character's memories between two endings to what a page needs. Of the rolls only the best, the worst and
 * their number stay, and of the places the first and last.
 */
function thinned(memories: readonly Remembered[]): Remembered[] {
  const rolls = memories.filter((memory) => memory.kind === "roll");
  const places = memories.filter((memory) => memory.kind === "place" && isPlay(memory));
  const { best, worst } = extremes(rolls);
  const kept = [...best, ...worst];
  return [
    ...kept.map((roll, place) => (place === 0 ? { ...roll, count: countRolls(rolls) - kept.length + 1 } : roll)),
    ...uniq([...places.slice(0, 1), ...places.slice(-1)]),
    ...memories.filter((memory) => memory.kind !== "roll" && !(memory.kind === "place" && isPlay(memory))),
  ];
}

function fold(deleted: readonly Card[]): void {
  const sorted = deleted.toSorted((a, b) => a.postedAt - b.postedAt);
  for (const [gameId, cards] of Map.groupBy(sorted, gameIdOf)) {
    const all = cards.flatMap(memoriesOf);
    const [first] = all;
    if (!first) continue;
    const endings = endingsIn(gameId);
    const stretchOf = ({ who, at }: Remembered): string =>
      `${keyOf(who)} ${endings.findIndex(({ ended }) => ended >= at)}`;
    const memories = [...Map.groupBy(publicOf(all), stretchOf).values()].flatMap(thinned);
    keepFolded(first.card, { gameId, playedAt: all.findLast(isPlay)?.at ?? 0, memories });
  }
}

/** A player cannot write to the trip log, so with no GM online the cards wait on their user, as text. */
async function leaveForGM(deleted: readonly Card[]): Promise<void> {
  const sources = deleted
    .filter((card) => memoriesOf(card).length > 0)
    .map(({ parent }) => JSON.stringify(parent.toObject()));
  if (sources.length === 0) return;
  await game.user.setFlag(SYSTEM_ID, "deleted", uniq([...(game.user.getFlag(SYSTEM_ID, "deleted") ?? []), ...sources]));
}

/**
 * The cards that `leaveForGM` stored on a user. Each is rebuilt with that user as author, so nobody can forge another's
 * card.
 */
function cardsLeftBy(user: User.Implementation): Card[] {
  const cards = (user.getFlag(SYSTEM_ID, "deleted") ?? []).flatMap((json) => {
    const [, message] = attempt(() => new CONFIG.ChatMessage.documentClass({ ...JSON.parse(json), author: user.id }));
    return (message?.id && !game.messages.has(message.id) && cardOf(message)) || [];
  });
  return uniqBy(cards, ({ id }) => id);
}

/** Folds the cards that players deleted with no GM online. Called when a GM takes the lead. */
export async function catchUpOnFolding(): Promise<void> {
  const users = game.users.filter((user) => Boolean(user.getFlag(SYSTEM_ID, "deleted")?.length));
  // One at a time, so that a second try after a GM has left halfway finds each under the same id.
  for (const card of users.flatMap(cardsLeftBy)) fold([card]);
  await saveFolded();
  await Promise.all(users.map((user) => user.setFlag(SYSTEM_ID, "deleted", [])));
}

/** Clearing the log calls the hook for every message in one go, so the cards are gathered and folded in one write. */
export function foldDeletedCards(): void {
  const gathered: Card[] = [];
  const leaving = new foundry.utils.Semaphore(1);
  const flush = (): void => {
    const deleted = gathered.splice(0);
    if (!game.user.isGM) return void leaving.add(leaveForGM, deleted);
    fold(deleted);
    asLeader(saveFolded);
  };
  Hooks.on("deleteChatMessage", (message, options, userId) => {
    const card = cardOf(message);
    const isMyJob = game.user.isGM || (userId === game.user.id && !game.users.activeGM);
    if (card && isMyJob && !("timePuppetsForgetting" in options) && gathered.push(card) === 1) queueMicrotask(flush);
  });
}
