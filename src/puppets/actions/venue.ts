/** The Guide names the time and place (P1). */
import { ask, confirmed } from "../../foundry/applications/dialog.ts";
import { textField } from "../../foundry/applications/form-fields.ts";
import { gameNamed } from "../../foundry/data/games.ts";
import { requireGM } from "../../foundry/guards.ts";
import { localize, normalizeName, refuse } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { venue } from "../models/settings.ts";
import { VENUE_NAMES, venueName } from "../models/stored-names.ts";
import { GAME_ID } from "./acting.ts";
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

/** The venue that a typed name means: one of the Guide's own, or else one that comes with the system. */
export function venueCalled(typed: string): string | undefined {
  const isTyped = (name: string): boolean => normalizeName(name) === normalizeName(typed);
  return ownVenue(typed) ?? Object.values(VENUE_NAMES).find((name) => isTyped(name) || isTyped(venueName(name)));
}

export async function askToRenameVenue(old: string): Promise<void> {
  const answers = await ask({
    skin: GAME_ID,
    title: localize("PUPPETS.venue.rename.title", { name: old }),
    submit: "PUPPETS.venue.rename.submit",
    fields: { name: textField("PUPPETS.venue.rename.name", old) },
    check: ({ name }) => {
      const taken = venueCalled(name);
      if (!normalizeName(name)) return localize("PUPPETS.venue.rename.blank");
      return taken && taken !== old ? localize("PUPPETS.venue.taken", { name: venueName(taken) }) : undefined;
    },
  });
  // `watchVenueFolders` does the rest.
  if (answers) await foldersOf(old)[0]?.update({ name: answers.name.trim() });
}

/** Its folders become ordinary ones, so nothing in them is lost. Only an empty one is deleted. */
export async function askToDeleteVenue(name: string): Promise<boolean> {
  if (!(await confirmed(gameNamed(GAME_ID), "PUPPETS.venue.delete", { name }))) return false;
  const used = new Set([...game.items, ...game.actors, ...game.folders].map(({ folder }) => folder?.id ?? null));
  const flags: object = { [SYSTEM_ID]: { venue: "" } };
  await Promise.all(
    foldersOf(name).map((folder) => (used.has(folder.id) ? folder.update({ flags }) : folder.delete())),
  );
  return true;
}

async function renameVenue(old: string, name: string): Promise<void> {
  const isCurrent = ownVenue(venue()) === old;
  const flags: object = { [SYSTEM_ID]: { venue: name } };
  await Folder.updateDocuments(foldersOf(old).map(({ id }) => ({ _id: id, name, flags })));
  if (isCurrent) await setVenue(name);
}
