/** Handing an item over, and taking one from the stash or a fallen foe. */
import { type ActorRef, actorRefOf } from "../../foundry/actor-ref.ts";
import { postAction } from "../../foundry/cards/action.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { characterOf } from "../../foundry/data/character.ts";
import { gameOf } from "../../foundry/data/games.ts";
import { holderFromUuid } from "../../foundry/data/holder.ts";
import { countedWords, itemModelOf } from "../../foundry/data/item.ts";
import { requireOwnSupplies, requireOwner } from "../../foundry/guards.ts";
import { refuse } from "../../foundry/i18n.ts";
import { actingAs } from "../../foundry/presence.ts";
import { expected, expectedState } from "../../foundry/settlement/expected.ts";
import { countOf, hasMoved, isVital } from "../../foundry/settlement/moves.ts";
import { idOf } from "../../foundry/system.ts";
import { canHold } from "./give-card.ts";
import { STASH_ID, isOpenToAll, stashRef } from "./stash.ts";

/** How many of an item its holder will have once the waiting cards are settled. */
export function countLeft(item: Item.Implementation): number {
  return hasMoved(item.uuid, expectedState) ? 0 : countOf(item, expected);
}

/** The same item on the unlinked token that acts for its actor, if one does. */
function inPlay(item: Item.Implementation): Item.Implementation | undefined {
  return item.actor ? actingAs(item.actor).items.get(idOf(item)) : undefined;
}

/** Moves an item to an actor or to the stash. Left out, the quantity is all that there is. */
export async function give(
  given: Item.Implementation,
  receiver: Actor.Implementation | "stash",
  { quantity }: { readonly quantity?: number | undefined } = {},
): Promise<Posted> {
  const item = inPlay(given);
  const [from, model] = [item?.actor, item && itemModelOf(item)];
  const to = receiver === "stash" ? undefined : actingAs(receiver);
  if (!item || !from || from.pack) return refuse("TP.loot.notHeld", { item: given.name });
  const refOf = (actor?: Actor.Implementation): ActorRef =>
    actor && actor.id !== STASH_ID ? actorRefOf(actor) : stashRef();
  const [giver, taker] = [refOf(from), refOf(to)];
  const isTaken = isOpenToAll(holderFromUuid(from.uuid)) && (!from.isOwner || characterOf(to) !== undefined);
  const actor = isTaken && to ? to : from;
  if (!requireOwner(actor)) return undefined;

  const left = countLeft(item);
  const count = quantity ?? left;
  const values = { item: item.name, name: giver.name, to: taker.name, count, left };
  if (!model?.isPortable || (!from.isOwner && !model.isLoot)) return refuse("TP.loot.fixed", values);
  if (giver.uuid === taker.uuid) return refuse("TP.loot.same", values);
  if (to && (to.pack || !canHold(to, item))) return refuse("TP.loot.cannotHold", values);
  if (left === 0 || count > left) return refuse(left === 0 ? "TP.loot.noneLeft" : "TP.loot.tooFew", values);
  if (isVital(item)) return refuse("TP.loot.refusals.vital", values);
  if (!requireOwnSupplies(from) || (to && !requireOwnSupplies(to))) return undefined;

  const other = actor === from ? taker : giver;
  const isAmongFoes = [from, to].every((side) => characterOf(side)?.playable === false && !side?.hasPlayerOwner);
  const parties = { from: giver, to: taker, targets: [other], item: idOf(item), img: item.img ?? "", quantity: count };
  return postAction({
    inTurn: true,
    type: "give",
    actor,
    title: countedWords(item, count),
    about: { item },
    forGMs: (other.hidden || isAmongFoes) && game.user.isGM,
    system: { game: gameOf(item)?.id, ...parties, ...gameOf(actor)?.priceOfUse(actor) },
  });
}
