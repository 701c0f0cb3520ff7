/** The end of a trip, and the start of the next (P34, P39). */
import { actionCardOf } from "../../foundry/cards/action-card.ts";
import { cardIdsOf } from "../../foundry/cards/card-index.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { receiptsOf } from "../../foundry/cards/receipts.ts";
import { isGuide } from "../../foundry/guards.ts";
import { freshLedger } from "../../foundry/models/ledger.ts";
import { playersCharacters } from "../../foundry/requests.ts";
import { ask } from "../../foundry/sheets/dialog.ts";
import { textField } from "../../foundry/sheets/form-fields.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { counted, refuse, say } from "../../foundry/text.ts";
import { Postcard } from "../chat/postcard.ts";
import { rollCardOf } from "../chat/roll-card.ts";
import { woundedByHand } from "../models/fighter.ts";
import { equipmentOf } from "../models/loadout.ts";
import { PuppetModel } from "../models/puppet.ts";
import { VENUES, venue } from "../models/settings.ts";
import { SKIN, acting } from "./acting.ts";

function isOfThisTrip(puppet: PuppetModel, message: ChatMessage.Implementation): boolean {
  return (message._stats.createdTime ?? 0) > puppet.voidUntil;
}

function postcardOf(puppet: PuppetModel): Postcard | undefined {
  const cards = game.messages.contents.flatMap(({ system }) => (system instanceof Postcard ? system : []));
  return cards.findLast(({ actor, parent }) => actor.uuid === puppet.parent.uuid && isOfThisTrip(puppet, parent));
}

/** The card that dealt the last wound, unless it was private: a postcard is read by everyone. */
function causeOf(puppet: PuppetModel): string {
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

/** The passport stamp. The Guide may have set the next venue already, so the trip's own cards say where it was. */
function tripOf(puppet: PuppetModel): PuppetModel["trips"][number] {
  const postcard = postcardOf(puppet);
  const rolls = cardIdsOf(puppet.parent.uuid).flatMap((id) => rollCardOf(game.messages.get(id)) ?? []);
  const visited = postcard?.venue || rolls.findLast((card) => card.venue && isOfThisTrip(puppet, card.parent))?.venue;
  return {
    venue: visited ?? venue(),
    died: puppet.isOut,
    cause: puppet.isOut ? (postcard?.cause ?? causeOf(puppet)) : "",
  };
}

/** Clears wounds and refills charges, keeps the build, and stamps the passport. */
export async function newVacation(actor: Actor.Implementation | undefined): Promise<void> {
  const puppet = acting(actor);
  if (!(puppet instanceof PuppetModel)) return puppet && refuse("PUPPETS.vacation.onlyPuppets");
  const system = {
    ...freshLedger(),
    wounds: { value: 0 },
    magicFailed: false,
    trips: [...puppet.trips, tripOf(puppet)],
  };
  const refills = equipmentOf(puppet.parent).map(({ parent }) => ({
    _id: parent.id,
    system: { ...freshLedger(), spent: 0 },
  }));
  await puppet.parent.update({ system });
  await puppet.parent.updateEmbeddedDocuments("Item", refills);
}

export async function newVacationForAll(): Promise<void> {
  if (!isGuide()) return;
  const puppets = playersCharacters(SKIN);
  await Promise.all(puppets.map(newVacation));
  ui.notifications?.info(counted("PUPPETS.vacation.begun", puppets.length));
}

export async function setVenue(name: string): Promise<void> {
  if (typeof name !== "string") return refuse("PUPPETS.vacation.noVenue");
  if (isGuide()) await game.settings.set(SYSTEM_ID, "venue", name.trim());
}

/** An adventure names the venue, unless the Guide has. */
export async function onImported(adventure: Adventure.Implementation): Promise<void> {
  const named = foundry.utils.getProperty(adventure, `flags.${SYSTEM_ID}.settings.venue`);
  if (typeof named === "string" && venue() === "") await setVenue(named);
}

export async function askVenue(): Promise<void> {
  const suggestions = VENUES.map((id) => say(`PUPPETS.venues.${id}`));
  const answers = await ask({
    skin: SKIN,
    title: say("PUPPETS.tools.venue"),
    submit: "PUPPETS.vacation.setVenue",
    fields: [textField("venue", "PUPPETS.settings.venue.name", venue(), suggestions)],
  });
  if (answers) await setVenue(String(answers.venue));
}
