/** The end of a trip, and the start of the next (P39). */
import { filterAsync } from "es-toolkit";
import { actorRefOf } from "../../foundry/actor-ref.ts";
import { confirmed } from "../../foundry/applications/dialog.ts";
import { postAction } from "../../foundry/cards/action.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { isOut, stateOf } from "../../foundry/combat/state.ts";
import { gameOf } from "../../foundry/data/games.ts";
import { partyOf, whyNoParty } from "../../foundry/data/party.ts";
import { phrase } from "../../foundry/data/phrases.ts";
import { requireGM } from "../../foundry/guards.ts";
import { normalizeName, refuse } from "../../foundry/i18n.ts";
import { combatantOf } from "../../foundry/presence.ts";
import { current } from "../../foundry/settlement/expected.ts";
import { editList } from "../../foundry/settlement/list-edits.ts";
import { PuppetModel, puppetOf } from "../models/puppet.ts";
import { venue } from "../models/settings.ts";
import { venueName } from "../models/stored-names.ts";
import { GAME_ID, acting } from "./acting.ts";
import { formsFor } from "./forms.ts";
import { setVenue } from "./venue.ts";

/** `left` is the venue of the trip that ends. */
async function postVacation(
  puppets: readonly Actor.Implementation[],
  actor?: Actor.Implementation,
  { left = venue(), arrival = false } = {},
): Promise<Posted> {
  const targets = puppets.map((puppet) => actorRefOf(puppet));
  return postAction({
    type: "vacation",
    forAll: true,
    actor,
    title: phrase("PUPPETS.vacation.new"),
    system: { targets, venue: left, destination: venue(), arrival, forms: await formsFor(puppets) },
  });
}

export async function newVacation(actor: Actor.Implementation | undefined): Promise<Posted> {
  const fighter = acting(actor);
  if (!fighter) return undefined;
  if (!(fighter instanceof PuppetModel)) return refuse("PUPPETS.vacation.onlyPuppets");
  return postVacation([fighter.parent], fighter.parent);
}

export async function newVacationForAll(): Promise<Posted> {
  if (!requireGM()) return undefined;
  const puppets = partyOf(GAME_ID);
  return puppets.length > 0 ? postVacation(puppets) : refuse(whyNoParty(GAME_ID, "PUPPETS.vacation.nobody"));
}

/** Ends the party's trip under the venue that it was at, and starts the next at another (P45). */
export async function travelTo(destination: string): Promise<Posted> {
  if (!requireGM()) return undefined;
  const [puppets, left] = [partyOf(GAME_ID), venue()];
  if (puppets.length === 0) return refuse(whyNoParty(GAME_ID, "PUPPETS.vacation.nobody"));
  if (!(await isMeant(puppets))) return undefined;
  await setVenue(destination);
  const card = await postVacation(puppets, undefined, { left });
  // A module has cancelled the journey.
  if (!card) await setVenue(left);
  return card;
}

/**
 * For a journal's button, which the Guide presses whether the party comes from elsewhere or starts here.
 * Once the party is here, it is only for those whose luggage is from elsewhere, such as a latecomer.
 */
export async function holidayAt(destination: string): Promise<Posted> {
  if (normalizeName(destination) !== normalizeName(venue())) return travelTo(destination);
  if (!requireGM()) return undefined;
  const puppets = await filterAsync(partyOf(GAME_ID), async (puppet) =>
    (await formsFor([puppet])).some(({ written }) => !written),
  );
  if (puppets.length === 0) return refuse("PUPPETS.vacation.alreadyThere", { name: venueName(venue()) });
  return (await isMeant(puppets)) ? postVacation(puppets, undefined, { arrival: true }) : undefined;
}

/** In mid-fight it may be a slip, and the next wound would put it beyond Undo. */
export async function isMeant(actors: readonly Actor.Implementation[]): Promise<boolean> {
  const fighter = actors.find((actor) => !isOut(stateOf(actor)) && combatantOf(actor)?.parent?.started);
  return !fighter || confirmed(gameOf(fighter), "PUPPETS.vacation.midFight", { name: fighter.name });
}

/** For a vacation that was ended by mistake, and can no longer be undone. */
export async function removeStamp(actor: Actor.Implementation, place: number): Promise<void> {
  const puppet = puppetOf(actor);
  const trip = puppet && current(puppet, "trips")[place];
  if (!trip || !(await confirmed(gameOf(actor), "PUPPETS.vacation.unstamp", { venue: venueName(trip.venue) }))) return;
  await editList(puppet, "trips", () => [{ insert: [], remove: [trip] }]);
}
