/** What belongs to a venue of the Guide's own: all that is in its folder of items and its folder of actors. */
import { modelsOf } from "../../foundry/data/item.ts";
import { EquipmentModel } from "../models/equipment.ts";
import { puppetOf } from "../models/puppet.ts";
import { type Venue, folderFlags, venue, venueIdOf, venueOn } from "../models/venue.ts";

type Filed = { readonly folder: Folder.Implementation | null };

/** The id of the venue whose folder holds something, at any depth. Blank for none. */
export function homeIdOf({ folder }: Filed): string {
  return folder ? venueIdOf(folder) || homeIdOf(folder) : "";
}

export function foldersOf(id: string): Folder.Implementation[] {
  return id ? game.folders.filter((folder) => venueIdOf(folder) === id) : [];
}

/** The id of one of a venue's folders, which is made if it is missing. */
export async function folderFor({ id, name }: Venue, type: "Item" | "Actor"): Promise<string | null | undefined> {
  const found = foldersOf(id).find((folder) => folder.type === type);
  return (found ?? (await Folder.create({ name, type, flags: folderFlags(id) })))?.id;
}

/** Whether this user may know of one of the Guide's venues. A player does once the party is there, or has its stamp. */
export function isRevealed(id: string): boolean {
  if (!id || game.user.isGM || venue().id === id) return true;
  const stamps = game.actors.contents.flatMap((actor) => puppetOf(actor)?.trips ?? []);
  return stamps.some((stamp) => (stamp.venueId || venueOn(stamp).id) === id);
}

/** Fields for a copy of a venue's equipment, by which it is still known as stock once the original has changed (P45). */
export function issueOf(item: Item.Implementation): { issued?: string[] } {
  const [good] = homeIdOf(item) ? modelsOf([item], EquipmentModel) : [];
  return good ? { issued: good.fingerprints } : {};
}
