/** A puppet dies, and a postcard goes home (P34). */
import { actionCardOf } from "../../foundry/cards/action-card.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { receiptsOf } from "../../foundry/cards/receipts.ts";
import { say } from "../../foundry/text.ts";
import { Postcard } from "../chat/postcard.ts";
import { woundedByHand } from "../models/fighter.ts";
import { PuppetModel } from "../models/puppet.ts";
import { venue } from "../models/settings.ts";

export function isOfThisTrip(puppet: PuppetModel, message: ChatMessage.Implementation): boolean {
  return (message._stats.createdTime ?? 0) > puppet.voidUntil;
}

export function postcardOf(puppet: PuppetModel): Postcard | undefined {
  const cards = game.messages.contents.flatMap(({ system }) => (system instanceof Postcard ? system : []));
  return cards.findLast(({ actor, parent }) => actor.uuid === puppet.parent.uuid && isOfThisTrip(puppet, parent));
}

/** The card that dealt the last wound, unless it was private: a postcard is read by everyone. */
export function causeOf(puppet: PuppetModel): string {
  const blow = receiptsOf(puppet).findLast(
    ({ change, before, after, reversed }) => change.field === "wounds.value" && !reversed && before !== after,
  );
  const card = blow?.after === puppet.wounds.max ? actionCardOf(game.messages.get(blow.card)) : undefined;
  if (!card || woundedByHand.get(puppet.parent) || card.parent.whisper.length > 0)
    return say("PUPPETS.postcard.misadventure");
  return card.actor.name ? say("PUPPETS.postcard.blow", { weapon: card.title, name: card.actor.name }) : card.title;
}

/** A death sends a postcard. A death that is undone takes it back. */
export async function onMarked({ system }: Actor.Implementation, _status: string, dead: boolean): Promise<unknown> {
  if (!(system instanceof PuppetModel)) return undefined;
  const sent = postcardOf(system)?.parent;
  if (!dead) return sent?.isOwner && sent.delete();
  const postcard = { venue: venue(), cause: causeOf(system) };
  return postCard({ type: "postcard", actor: system.parent, title: say("PUPPETS.postcard.title"), system: postcard });
}
