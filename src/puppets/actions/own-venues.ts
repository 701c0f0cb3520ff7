/** A venue of the Guide's own is two folders, one of items and one of actors, that are flagged with its name. */
import { byName, normalizeName } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

type FolderType = "Item" | "Actor";

export function venueOf({ flags }: Folder.Implementation): string {
  const venue = foundry.utils.getProperty(flags, `${SYSTEM_ID}.venue`);
  return typeof venue === "string" ? venue : "";
}

export function ownVenues(): string[] {
  return [...new Set(game.folders.map(venueOf))].filter(Boolean).sort((a, b) => byName({ name: a }, { name: b }));
}

/** The Guide's own venue with this name, however it is typed. */
export function ownVenue(name: string): string | undefined {
  return ownVenues().find((own) => normalizeName(own) === normalizeName(name));
}

/** In the venue's folder, or in any folder inside that. */
export function isFrom(name: string, { folder }: { readonly folder: Folder.Implementation | null }): boolean {
  return folder ? venueOf(folder) === name || isFrom(name, folder) : false;
}

export function foldersOf(name: string): Folder.Implementation[] {
  return game.folders.filter((folder) => venueOf(folder) === name);
}

/** The id of one of a venue's folders, which is made if it is missing. */
export async function folderFor(name: string, type: FolderType): Promise<string | null | undefined> {
  const flags: object = { [SYSTEM_ID]: { venue: name } };
  const found = foldersOf(name).find((folder) => folder.type === type);
  return (found ?? (await Folder.create({ name, type, flags })))?.id;
}
