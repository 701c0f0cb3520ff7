/** Which cards make up a trip, and what everyone may remember of them. */
import { type ActorRef, actorFromUuid, actorRefOf } from "../../foundry/actor-ref.ts";
import { type ActionCard, actionCardOf, counts, isEnding, isWaiting } from "../../foundry/data/action-card.ts";
import { type Card, cardOf } from "../../foundry/data/card.ts";
import { characterOf } from "../../foundry/data/character.ts";
import { gameOf } from "../../foundry/data/games.ts";
import type { BlowMemory, Memory } from "../../foundry/data/memory.ts";
import { partyOf } from "../../foundry/data/party.ts";
import { impactsOn, kills } from "../../foundry/settlement/impact.ts";

export interface Trip {
  readonly gameId: string;
  /** Undefined while the trip goes on. */
  readonly ending: ActionCard | undefined;
  /** Oldest first, with the ending. */
  readonly cards: readonly Card[];
  readonly travellers: readonly ActorRef[];
  /** The UUID of the one whose trip it is. Blank for the party's. */
  readonly alone: string;
}

export function gameIdOf(card: Card): string | undefined {
  return card.skin ?? gameOf(card.parent)?.id;
}

/** The party's trip begins after the party's last one ended, and one character's after any ending that they were on. */
export function tripTo(gameId: string, ending?: ActionCard): Trip {
  const all = game.messages.contents
    .flatMap((message) => cardOf(message) ?? [])
    .filter((card) => gameIdOf(card) === gameId);
  const before = ending
    ? all.slice(
        0,
        all.findIndex(({ id }) => id === ending.id),
      )
    : all;
  const alone = ending?.actor.uuid ?? "";
  const start = before.findLastIndex(({ parent }) => {
    const card = actionCardOf(parent);
    if (!card || !isEnding(card)) return false;
    return alone ? travellersOn(card).some(({ uuid }) => uuid === alone) : !card.actor.uuid;
  });
  const travellers = ending ? travellersOn(ending) : partyOf(gameId).map((actor) => actorRefOf(actor));
  return { gameId, ending, alone, travellers, cards: [...before.slice(start + 1), ...(ending ? [ending] : [])] };
}

/** A character's own card speaks for nobody else. */
function travellersOn(ending: ActionCard): readonly ActorRef[] {
  return ending.actor.uuid ? [ending.actor] : (ending.travellers?.() ?? []);
}

export type Remembered = Memory & { readonly card: Card };

function stands(card: Card): boolean {
  const action = actionCardOf(card.parent);
  // A card's actor may have been deleted since, and with it the proof that its author owned it.
  const isGenuine = counts(card) || (Boolean(action?.settled) && !actorFromUuid(card.actor.uuid));
  return isGenuine && (!action || (!action.undone && action.status === "done" && !isWaiting(action)));
}

/** The page is the same for all, so it has only what every player was shown. Of the blows, it has those that felled. */
export function memoriesOf({ cards }: Trip): Remembered[] {
  const all = cards.filter(stands).flatMap((card) => card.memories().map((memory) => ({ ...memory, card })));
  const felling = fellingOf(all.filter((memory) => memory.kind === "blow"));
  const found = new Set(
    all.flatMap((memory) => (memory.kind === "souvenirs" && !memory.card.travellers ? memory.title : [])),
  );
  return all.filter((memory) => {
    // An ending lists the souvenirs that stay behind. One whose finding has a card is told there, or is that card's secret.
    if (memory.kind === "souvenirs" && memory.card.travellers && found.has(memory.title)) return false;
    const { whisper, blind } = memory.card.parent;
    if (whisper.length > 0 || blind || memory.card.actor.hidden || memory.who.hidden) return false;
    return memory.kind !== "blow" || (felling.has(memory) && (typeof memory.by === "string" || !memory.by.hidden));
  });
}

type Blow = BlowMemory & { readonly card: Card };

/** The blows that finished someone in the replay. Each target is replayed once. */
function fellingOf(blows: readonly Blow[]): Set<Blow> {
  const felling = [...Map.groupBy(blows, ({ who }) => who.uuid)].flatMap(([uuid, taken]) => {
    const target = characterOf(actorFromUuid(uuid));
    // A deleted actor has no history to replay, and after an undo two cards may each say that they felled it.
    if (!target) return taken.findLast(({ fell }) => fell) ?? [];
    const impacts = Map.groupBy(impactsOn(target), ({ card }) => card);
    return taken.filter(({ card, fell }) => {
      const impact = impacts.get(card.id)?.shift();
      return impact ? kills(impact) : fell;
    });
  });
  return new Set(felling);
}
