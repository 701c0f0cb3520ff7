/** What a compendium's index says of our adventures, so that listing them loads none. */
import { SYSTEM_ID } from "../../foundry/system.ts";
import { sortBy } from "es-toolkit";

/** The ids of an adventure's scenes and journals, which the build notes. */
const PARTS = `flags.${SYSTEM_ID}.parts`;

export interface AdventureEntry {
  readonly id: string;
  readonly name: string;
  readonly img: string;
  readonly imported: boolean;
}

/** Whether an adventure, or its index entry, has a scene or journal in this world. An import keeps their ids. */
export function isImported(adventure: object): boolean {
  const parts = foundry.utils.getProperty(adventure, PARTS);
  return Array.isArray(parts) && parts.some((id) => game.scenes.has(id) || game.journal.has(id));
}

/** A compendium's adventures, in the order in which they are meant to be played. */
export async function adventuresIn(packId: string): Promise<AdventureEntry[]> {
  const { getProperty, hasProperty } = foundry.utils;
  const pack = game.packs.get(packId);
  if (!pack) return [];
  if (pack.index.some((entry) => !hasProperty(entry, PARTS))) await pack.getIndex({ fields: ["flags"] });
  return sortBy(pack.index.contents, [(entry) => Number(getProperty(entry, "sort"))]).map((entry) => ({
    id: entry._id,
    name: String(entry.name),
    img: String(getProperty(entry, "img")),
    imported: isImported(entry),
  }));
}

export async function loadAdventure(packId: string, id: string): Promise<Adventure.Implementation | undefined> {
  const loaded: unknown = await game.packs.get(packId)?.getDocument(id);
  return loaded instanceof Adventure ? loaded : undefined;
}
