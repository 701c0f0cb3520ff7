/** The Guide names the time and place (P1). */
import { requireGM } from "../../foundry/guards.ts";
import { refuse } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { venue } from "../models/settings.ts";
import { foldersOf, ownVenue, venueOf } from "./own-venues.ts";

export async function setVenue(name: string): Promise<void> {
  if (requireGM()) await game.settings.set(SYSTEM_ID, "venue", name.trim());
}

/** An adventure names the venue, unless the Guide has. */
export async function onImported(adventure: Adventure.Implementation): Promise<void> {
  const named = foundry.utils.getProperty(adventure, `flags.${SYSTEM_ID}.settings.venue`);
  if (typeof named === "string" && venue() === "") await setVenue(named);
}

/** Renaming either folder of a venue renames the venue, and its other folder. A copy under another name is another venue. */
export function watchVenueFolders(): void {
  Hooks.on("preCreateFolder", (folder) => {
    const flags: object = { [SYSTEM_ID]: { venue: ownVenue(folder.name) ?? folder.name } };
    if (venueOf(folder)) folder.updateSource({ flags });
  });
  Hooks.on("preUpdateFolder", (folder, { name }) => {
    const taken = name && venueOf(folder) && ownVenue(name);
    if (!taken || taken === venueOf(folder)) return true;
    refuse("PUPPETS.venue.taken", { name: taken });
    return false;
  });
  Hooks.on("updateFolder", (folder, { name }, _options, userId) => {
    const old = venueOf(folder);
    if (userId === game.user.id && !folder.pack && old && name && name !== old) void renameVenue(old, name.trim());
  });
}

async function renameVenue(old: string, name: string): Promise<void> {
  const isCurrent = ownVenue(venue()) === old;
  const flags: object = { [SYSTEM_ID]: { venue: name } };
  await Folder.updateDocuments(foldersOf(old).map(({ id }) => ({ _id: id, name, flags })));
  if (isCurrent) await setVenue(name);
}
