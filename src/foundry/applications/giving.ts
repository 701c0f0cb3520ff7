/** The questions that go with moving an item, and what dropping one does. */
import { actorFromUuid, actorRefOf, isSeen } from "../actor-ref.ts";
import { currentTargets } from "../combat/targets.ts";
import { characterOf } from "../data/character.ts";
import { gameOf } from "../data/games.ts";
import { itemModelOf } from "../data/item.ts";
import { partyOf, withFollowers } from "../data/party.ts";
import { canHold, stashRef } from "../documents/give-card.ts";
import { countLeft, give } from "../documents/give.ts";
import type { Posted } from "../documents/post-card.ts";
import { localize, refuse } from "../i18n.ts";
import { actingActors } from "../presence.ts";
import { countOf, hasMoved, stackFor } from "../settlement/moves.ts";
import { expected, expectedState } from "../settlement/verdict.ts";
import { ask } from "./dialog.ts";
import { numberField, selectField } from "./form-fields.ts";

/** The party, its henchmen, and then the user's targets. */
function receiversOf(item: Item.Implementation): Actor.Implementation[] {
  const targets = currentTargets().flatMap(({ uuid }) => actorFromUuid(uuid) ?? []);
  const party = partyOf(gameOf(item)?.id ?? "");
  const all = new Set([...party, ...withFollowers(item.actor ? [...party, item.actor] : party), ...targets]);
  return [...all].filter((actor) => actor !== item.actor && canHold(actor, item) && isSeen(actorRefOf(actor)));
}

/** Asks who gets an item, unless there is only one choice, and how many, unless there is only one. */
async function askToMove(
  item: Item.Implementation,
  receivers: readonly (Actor.Implementation | "stash")[],
  verb: "give" | "take",
): Promise<Posted> {
  const left = countLeft(item);
  const options = receivers.map((receiver, place) => ({
    value: `${place}`,
    label: (receiver === "stash" ? stashRef() : actorRefOf(receiver)).name,
  }));
  const fields = {
    to: options.length > 1 && selectField("TP.loot.to", "0", options),
    quantity: left > 1 && numberField("TP.loot.quantity", left, 1, left),
  };
  const title = localize(`TP.loot.${verb}.title`, { name: item.name });
  const question = { skin: gameOf(item)?.id, title, submit: `TP.loot.${verb}.submit`, fields };
  const answers = fields.to || fields.quantity ? await ask(question) : { to: undefined, quantity: undefined };
  const receiver = answers && receivers[Number(answers.to ?? 0)];
  return receiver && give(item, receiver, { quantity: answers.quantity });
}

export async function askToGive(item: Item.Implementation): Promise<Posted> {
  return askToMove(item, [...receiversOf(item), "stash"], "give");
}

/** A player takes for one of their own characters, and the GM for anyone. */
export async function askToTake(item: Item.Implementation): Promise<Posted> {
  const all = new Set([...actingActors(), ...receiversOf(item)]);
  const own = [...all].filter(
    (actor) => actor.isOwner && actor !== item.actor && characterOf(actor) && canHold(actor, item),
  );
  return own.length > 0 ? askToMove(item, own, "take") : refuse("TP.loot.noTaker");
}

export async function droppedItem(event: DragEvent): Promise<Item.Implementation | undefined> {
  event.preventDefault();
  const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const uuid = foundry.utils.getProperty(Object(data), "uuid");
  const item: unknown = typeof uuid === "string" && (await foundry.utils.fromUuid(uuid));
  return item instanceof CONFIG.Item.documentClass ? item : undefined;
}

/** Whether dropping an item moves it. From a compendium or the sidebar, it is a copy. */
export function movesOnDrop(item: Item.Implementation): boolean {
  return Boolean(item.actor && !item.actor.pack && itemModelOf(item)?.isPortable);
}

/** Adds a copy of an item, to a like stack if there is one. It takes a new id, since a card may have moved its old one. */
export async function addCopy(actor: Actor.Implementation, item: Item.Implementation): Promise<unknown> {
  const count = countOf(item, expected);
  const stack = stackFor(
    actor.items.filter((held) => !hasMoved(held.uuid, expectedState)),
    item,
    count,
    expected,
  );
  if (stack) return stack.parent.update({ system: { quantity: stack.quantity + count } });
  return actor.createEmbeddedDocuments("Item", [item.toObject()]);
}
