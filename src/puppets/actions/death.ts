/** A puppet dies, and a postcard goes home (P34). */
import { postCard } from "../../foundry/cards/post.ts";
import { counts } from "../../foundry/data/action-card.ts";
import type { VitalsChange } from "../../foundry/data/games.ts";
import { phrase, phrasesIn, textOf } from "../../foundry/data/phrases.ts";
import { causeOf, killerOf, postcardsOf } from "../chat/postcard.ts";
import { puppetOf } from "../models/puppet.ts";
import { toStore, venue } from "../models/venue.ts";
import { isDead } from "../rules/wounds.ts";

async function sendPostcard(actor: Actor.Implementation, byHand = false): Promise<void> {
  const puppet = puppetOf(actor);
  if (!puppet || !isDead(puppet.wounds) || postcardsOf(puppet).some(counts)) return;
  const killer = byHand ? null : killerOf(puppet);
  const cause = causeOf(puppet, killer);
  const card = await postCard({
    type: "postcard",
    forAll: true,
    actor,
    title: phrase("PUPPETS.postcard.title"),
    phrases: phrasesIn(cause),
    system: { ...toStore(venue()), cause: textOf(cause), killedAt: killer?.postedAt },
  });
  // Another tab may have sent one, or undone the death, in the same instant.
  const isFirst = postcardsOf(puppet).find(counts)?.parent === card;
  const now = puppetOf(actor);
  if (!isFirst || (now && !isDead(now.wounds) && postcardsOf(now).some(({ parent }) => parent === card)))
    await card?.delete();
}

/** A death sends a postcard. A death that is undone takes it back, through the GM where the player did not send it. */
export async function onVitals(actor: Actor.Implementation, { fell, byHand, userId }: VitalsChange): Promise<void> {
  const puppet = puppetOf(actor);
  if (!puppet) return;
  if (fell) return sendPostcard(actor, byHand);
  const isMyDoing = userId === game.user.id;
  const mine = postcardsOf(puppet).filter(
    ({ parent }) => parent.isOwner && (isMyDoing || parent.author?.id !== userId),
  );
  if (isDead(puppet.wounds)) {
    // An undo can leave the puppet dead of a later blow.
    const [postcard, killer] = [mine[0], killerOf(puppet)];
    if (postcard?.killedAt && killer !== undefined) {
      const cause = causeOf(puppet, killer);
      await postcard.parent.update({
        system: { cause: textOf(cause), phrases: phrasesIn(postcard.titleWords, cause) },
      });
    }
    return;
  }
  for (const { parent } of mine) await parent.delete();
  // It may have died again while its old postcard was still there.
  if (mine.length > 0) await sendPostcard(actor);
}
