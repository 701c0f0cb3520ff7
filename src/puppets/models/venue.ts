/**
 * Which venue is this? Each has an id that no renaming or language changes. A name is turned into a venue once, by
 * `venueCalled`, and whatever is stored holds the id beside the name that it had then.
 */
import { defineSchema, stringField } from "../../foundry/data/fields.ts";
import { isEqual, uniqBy } from "es-toolkit";
import type { Place } from "../../foundry/data/memory.ts";
import { byName, localize, normalizeName } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { VENUES } from "./settings.ts";
import { VENUE_NAMES } from "./stored-names.ts";

/** Its id is one of `VENUES`, `own:` and the flag of the Guide's folders, or `named:` for one that is only a name. */
export type Venue = Place;

/** How a card or a stamp stores a venue. Formats 1 and 2 stored only the name. */
export const venueSchema = defineSchema(() => ({ venue: stringField(), venueId: stringField() }));
type StoredVenue = foundry.data.fields.SchemaField.SourceData<ReturnType<typeof venueSchema>>;

export const NOWHERE: Venue = { id: "", name: "" };
export const STANDARD_VENUES: readonly Venue[] = VENUES.map((id) => ({ id, name: VENUE_NAMES[id] }));

const OWN = "own:";

function ownVenueId(flag: string): string {
  return flag && `${OWN}${flag}`;
}

export function newVenueId(): string {
  return ownVenueId(foundry.utils.randomID());
}

/** The flags of a folder that belongs to the venue with this id, or with a blank id to none. */
export function folderFlags(id: string): object {
  return { [SYSTEM_ID]: { venue: id.slice(OWN.length) } };
}

/** Blank for an ordinary folder. */
export function venueIdOf({ flags }: Folder.Implementation): string {
  const flag = foundry.utils.getProperty(flags, `${SYSTEM_ID}.venue`);
  return typeof flag === "string" ? ownVenueId(flag) : "";
}

/** A venue of the Guide's own is a folder of items and a folder of actors, and is called what they are. */
export function ownVenues(): Venue[] {
  const all = game.folders.map((folder) => ({ id: venueIdOf(folder), name: folder.name })).filter(({ id }) => id);
  return uniqBy(all, ({ id }) => id).sort(byName);
}

/** The venue that comes with the system that has this name, in English or in this user's language. */
export function standardVenue(typed: string): Venue | undefined {
  return STANDARD_VENUES.find((each) => [each.name, venueName(each)].map(normalizeName).includes(normalizeName(typed)));
}

/** The Guide's own venue that has this name however it is typed, or else the system's. */
export function knownVenue(typed: string): Venue | undefined {
  return ownVenues().find(({ name }) => normalizeName(name) === normalizeName(typed)) ?? standardVenue(typed);
}

export function venueCalled(typed: string): Venue {
  const name = typed.trim();
  return name ? (knownVenue(name) ?? { id: `named:${normalizeName(name) || name}`, name }) : NOWHERE;
}

/** A stored venue as it is now. One that has been deleted keeps the name that it had. */
export function venueNow(stored: Venue): Venue {
  // Format 2 flagged a venue's folders with its name, which has been its id since.
  const id = stored.id || ownVenueId(stored.name);
  const known = [...STANDARD_VENUES, ...ownVenues()].find((each) => each.id === id);
  return known ?? (stored.id.startsWith(OWN) ? stored : venueCalled(stored.name));
}

export function venueOn({ venue: name, venueId: id }: StoredVenue): Venue {
  return venueNow({ id, name });
}

export function toStore({ id, name }: Venue): StoredVenue {
  return { venue: name, venueId: id };
}

/** In the reader's language, if it is one of the game's own. */
export function venueName({ id, name }: Venue): string {
  return VENUES.some((each) => each === id) ? localize(`PUPPETS.venues.${id}`) : name || localize("PUPPETS.somewhere");
}

/** The time and place of this vacation (P1). The Guide may type another in the settings window, which then has no id yet. */
export function venue(): Venue {
  const [name, pinned] = [game.settings.get(SYSTEM_ID, "venue"), game.settings.get(SYSTEM_ID, "venueId")];
  return venueNow({ id: pinned.name === name ? pinned.id : "", name });
}

/** Stores the id of the venue that the setting's text names, so that renaming the venue cannot lose it. */
export async function pinVenue(): Promise<void> {
  await pin({ id: venue().id, name: game.settings.get(SYSTEM_ID, "venue") });
}

async function pin({ id, name }: Venue): Promise<void> {
  if (!isEqual(game.settings.get(SYSTEM_ID, "venueId"), { id, name }))
    await game.settings.set(SYSTEM_ID, "venueId", { id, name });
}

/** Takes the party to a venue. Only a GM can. */
export async function goTo(to: Venue): Promise<void> {
  await pin(to);
  if (game.settings.get(SYSTEM_ID, "venue") !== to.name) await game.settings.set(SYSTEM_ID, "venue", to.name);
}
