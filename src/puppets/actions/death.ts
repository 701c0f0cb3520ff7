/** A puppet dies, and a postcard goes home (P34). */
import { actionCardOf, counts } from "../../foundry/data/action-card.ts";
import type { Card } from "../../foundry/data/card.ts";
import { postCard } from "../../foundry/documents/post-card.ts";
import { localize } from "../../foundry/i18n.ts";
import { receiptsOf } from "../../foundry/settlement/apply.ts";
import { allCardsOf } from "../../foundry/settlement/card-index.ts";
import { Postcard, postbagOf } from "../chat/postcard.ts";
import { fighterOf, woundedByHand } from "../models/fighter.ts";
import { PuppetModel } from "../models/puppet.ts";
import { venue } from "../models/settings.ts";

export function isOfThisTrip(puppet: PuppetModel, card: Card): boolean {
  return (card.parent._stats.createdTime ?? 0) > puppet.voidUntil;
}

/** This trip's, oldest first, whoever sent them. */
function postbag(puppet: PuppetModel): Postcard[] {
  return allCardsOf(postbagOf(puppet.parent.uuid))
    .filter((card) => card instanceof Postcard)
    .filter((card) => isOfThisTrip(puppet, card));
}

/** Those from the puppet's owners. There is more than one only for an instant. */
export function postcardsOf(puppet: PuppetModel): Postcard[] {
  return postbag(puppet).filter(counts);
}

/** The card that dealt the last wound, unless it was private: a postcard is read by everyone. */
export function causeOf(puppet: PuppetModel): string {
  const blow = receiptsOf(puppet).findLast(
    ({ change, before, after, reversed }) => change.field === "wounds.value" && !reversed && before !== after,
  );
  const card = blow?.after === puppet.wounds.max ? actionCardOf(game.messages.get(blow.card)) : undefined;
  if (!card || woundedByHand.get(puppet.parent) || card.parent.whisper.length > 0)
    return localize("PUPPETS.postcard.misadventure");
  return card.actor.name
    ? localize("PUPPETS.postcard.blow", { weapon: card.title, name: card.actor.name })
    : card.title;
}

/** A death sends a postcard. A death that is undone takes it back, through the GM where the player did not send it. */
export async function onVitals({ system: puppet }: Actor.Implementation, userId?: string): Promise<void> {
  if (!(puppet instanceof PuppetModel)) return;
  const isMyDoing = userId === game.user.id;
  if (!puppet.isOut) {
    for (const { parent: card } of postbag(puppet))
      if (card.isOwner && (isMyDoing || card.author?.id !== userId)) await card.delete();
  } else if (isMyDoing && postcardsOf(puppet).length === 0) {
    const system = { venue: venue(), cause: causeOf(puppet) };
    const card = await postCard({
      type: "postcard",
      actor: puppet.parent,
      title: localize("PUPPETS.postcard.title"),
      system,
    });
    // Another tab may have sent one, or undone the death, in the same instant. By now this one has heard.
    if (postcardsOf(puppet)[0]?.parent !== card || !fighterOf(puppet.parent)?.isOut) await card?.delete();
  }
}
