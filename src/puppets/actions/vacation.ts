/** The end of a trip, and the start of the next (P39). */
import { confirmed } from "../../foundry/applications/dialog.ts";
import { gameOf } from "../../foundry/data/games.ts";
import { freshLedger } from "../../foundry/data/history.ts";
import { playersCharacters } from "../../foundry/enrichers/requests.ts";
import { requireGM } from "../../foundry/guards.ts";
import { localizeCount, refuse } from "../../foundry/i18n.ts";
import { combatantOf } from "../../foundry/presence.ts";
import { cardsOf } from "../../foundry/settlement/card-index.ts";
import { venueName } from "../chat/postcard.ts";
import { rollCardOf } from "../chat/roll-card.ts";
import { fighterOf } from "../models/fighter.ts";
import { equipmentOf } from "../models/loadout.ts";
import { PuppetModel } from "../models/puppet.ts";
import { venue } from "../models/settings.ts";
import { GAME_ID, acting } from "./acting.ts";
import { causeOf, isOfThisTrip, postcardsOf } from "./death.ts";

/** The passport stamp. The Guide may have set the next venue already, so the trip's own cards say where it was. */
function tripOf(puppet: PuppetModel): PuppetModel["trips"][number] {
  const [postcard] = postcardsOf(puppet);
  const rolls = cardsOf(puppet.parent.uuid).flatMap(({ parent }) => rollCardOf(parent) ?? []);
  const visited = postcard?.venue || rolls.findLast((card) => card.venue && isOfThisTrip(puppet, card))?.venue;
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

/** A press that would end the trip of a puppet who is still fighting may be a slip, and wounds cannot be got back. */
export async function isMeant(actors: readonly Actor.Implementation[]): Promise<boolean> {
  const fighter = actors.find((actor) => fighterOf(actor)?.isOut === false && combatantOf(actor)?.parent?.started);
  return !fighter || confirmed(gameOf(fighter), "PUPPETS.vacation.midFight", { name: fighter.name });
}

/** For a vacation that was ended by mistake. */
export async function removeStamp(actor: Actor.Implementation, place: number): Promise<void> {
  const trips = (): PuppetModel["trips"] => (actor.system instanceof PuppetModel ? actor.system.trips : []);
  const shown = trips();
  const trip = shown[place];
  if (!trip || !(await confirmed(gameOf(actor), "PUPPETS.vacation.unstamp", { venue: venueName(trip.venue) }))) return;
  // If the passport changed while the question was open, another stamp may be in this place.
  if (JSON.stringify(trips()) === JSON.stringify(shown))
    await actor.update({ system: { trips: shown.toSpliced(place, 1) } });
}

export async function newVacationForAll(): Promise<void> {
  if (!requireGM()) return;
  const puppets = playersCharacters(GAME_ID);
  await Promise.all(puppets.map(newVacation));
  ui.notifications?.info(localizeCount("PUPPETS.vacation.begun", puppets.length));
}
