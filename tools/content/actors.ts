/** Actors and items: the entries that have one of our data models. */
import { cloneDeep, toMerged } from "es-toolkit";
import { z } from "zod";
import { systemId } from "../paths.ts";
import { BLANK_PROTOTYPE } from "./blanks.ts";
import { COMMON, PICTURED, SORT_STEP, STATS, type Source, pictureOf, sourceOf } from "./documents.ts";
import { ADVENTURE, type Entry, type Shelf, idOf } from "./entries.ts";
import { type Place, shaped } from "./faults.ts";
import { checkValue } from "./model-check.ts";
import { compendiumUuid, prose } from "./prose.ts";
import { type Data, fields, modelsOf, prepared, isCondition } from "./system.ts";

const DISPOSITIONS = { hostile: -1, neutral: 0, friendly: 1 };
const SHOWN = { NONE: 0, HOVER: 30, OWNER: 40, ALWAYS: 50 };

const ITEM = z.looseObject({ ...COMMON, ...PICTURED });
const CARRIED = z.preprocess(
  (item) => (typeof item === "string" ? { from: item } : item),
  z.looseObject({ from: z.string().optional() }),
);
const ACTOR = z.looseObject({
  items: z.array(CARRIED).default([]),
  token: z
    .strictObject({
      name: z.string().optional(),
      size: z.number().positive().multipleOf(0.5).default(1),
      disposition: z.enum(["hostile", "neutral", "friendly"]).optional(),
    })
    .prefault({}),
});

export type ActorSource = Source & { items: Source[]; prototypeToken: Data & { width: number; actorLink: boolean } };

/** Each key that the document itself has no use for is a field of its model. */
function modelled(
  shelf: Shelf,
  entry: Entry,
  kind: "actors" | "items",
  id: string,
  data: Data,
  place: Place,
): Source | undefined {
  const read = shaped(ITEM, data, place);
  if (!read) return undefined;
  const { name, type, sort, flags, icon, img, ...system } = read;
  const models = modelsOf(shelf.game)[kind];
  const schema = models[type]?.model.schema ?? place.at("type").fault(`use ${Object.keys(models).join(", ")}`);
  if (!schema) return undefined;
  for (const [key, value] of Object.entries(system)) {
    if (schema.fields[key] instanceof fields.HTMLField && typeof value === "string")
      system[key] = prose(shelf, entry, value, place.at(key));
  }
  const picture = pictureOf(shelf, { type, icon, img }, place);
  const sound = place.passes((checked) => checkValue(schema, system, checked));
  if (!sound) return undefined;
  const given = String(Object(system.gives).condition ?? "");
  if (given && !isCondition(shelf.game, given)) place.at("gives").fault(`there is no condition "${given}"`);
  return {
    ...sourceOf(id, { name, sort, flags }),
    type,
    img: picture,
    system: schema.clean(cloneDeep(system)),
    effects: [],
  };
}

export function compileItem(shelf: Shelf, entry: Entry): Source | undefined {
  return modelled(shelf, entry, "items", entry.id, entry.data, entry.place);
}

/** An item written out in full, or a copy of an entry with some fields changed. */
function carried(
  shelf: Shelf,
  actor: Entry,
  { from, ...changes }: z.output<typeof CARRIED>,
  index: number,
): Source | undefined {
  const place = actor.place.at("items", index);
  const original = from === undefined ? undefined : shelf.find(from, place, "Item");
  if (from !== undefined && !(original && compileItem(shelf, original))) return undefined;
  const data = toMerged(original?.data ?? {}, changes);
  const item = modelled(shelf, actor, "items", idOf(actor.id, String(index)), data, place);
  const compendiumSource = original && original.pack !== ADVENTURE ? compendiumUuid(shelf, original) : null;
  return item && { ...item, sort: item.sort || (index + 1) * SORT_STEP, _stats: { ...STATS, compendiumSource } };
}

/** An import skips `_preCreate`, so the starter items and the token that it would add are written out here. */
export function compileActor(shelf: Shelf, entry: Entry): ActorSource | undefined {
  const read = shaped(ACTOR, entry.data, entry.place);
  if (!read) return undefined;
  const { items: wanted, token, ...data } = read;
  const actor = modelled(shelf, entry, "actors", entry.id, data, entry.place);
  const items = wanted.flatMap((item, index) => carried(shelf, entry, item, index) ?? []);
  if (!actor) return undefined;
  const model = prepared(shelf.game, actor, items).system;
  const starters = model.starterItems().map((item) => ({
    ...sourceOf(idOf(entry.id, String(item.name)), { name: String(item.name) }),
    ...item,
    effects: [],
  }));
  const { playable, light } = model;
  const prototypeToken = {
    name: token.name ?? actor.name,
    texture: { src: actor.img },
    width: token.size,
    height: token.size,
    lockRotation: true,
    actorLink: playable,
    disposition: DISPOSITIONS[token.disposition ?? (playable ? "friendly" : "hostile")],
    displayName: SHOWN.HOVER,
    displayBars: SHOWN[model.barShown],
    bar1: { attribute: "health" },
    sight: { enabled: playable },
    ...(light > 0 && { light: { dim: light, bright: light / 2 }, flags: { [systemId]: { light } } }),
  };
  return { ...actor, items: [...items, ...starters], prototypeToken: toMerged(BLANK_PROTOTYPE, prototypeToken) };
}
