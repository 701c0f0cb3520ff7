/** What every compiled document has. */
import { z } from "zod";
import { systemId } from "../paths.ts";
import type { Shelf } from "./entries.ts";
import type { Place } from "./faults.ts";
import type { Data } from "./system.ts";

export type Source = Data & { _id: string; name: string };

export const SORT_STEP = 100_000;

/** Sources are in V13's form and say so, which lets later versions migrate them. */
export const STATS = {
  coreVersion: "13.347",
  systemId,
  systemVersion: null,
  createdTime: null,
  modifiedTime: null,
  lastModifiedBy: null,
  compendiumSource: null,
  duplicateSource: null,
  exportSource: null,
};

export const COMMON = {
  name: z.string().trim().min(1),
  type: z.string(),
  sort: z.int().default(0),
  flags: z.record(z.string(), z.unknown()).optional(),
};

export const PICTURED = { icon: z.string().optional(), img: z.string().optional() };

export function sourceOf(
  _id: string,
  { name, sort = 0, flags }: { name: string; sort?: number; flags?: Data },
): Source {
  return { _id, name, sort: sort * SORT_STEP, flags: flags ? { [systemId]: flags } : {}, _stats: STATS };
}

export function pictureOf(
  shelf: Shelf,
  { type, icon, img }: { type: string; icon?: string; img?: string },
  place: Place,
): string {
  if (img !== undefined) return shelf.picture(img, place.at("img"));
  if (icon !== undefined) return shelf.gallery.draw(icon, type, place.at("icon"));
  return place.at("icon").fault("every entry needs an icon, or an img") ?? "";
}
