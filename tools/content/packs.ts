/** Reads `content/`, checks it and compiles it, without writing anything. */
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { groupBy, uniqBy } from "es-toolkit";
import { z } from "zod";
import { filesIn } from "../paths.ts";
import { Refusal } from "../refusal.ts";
import { compileActor, compileItem } from "./actors.ts";
import { COMMON, PICTURED, STATS, type Source, pictureOf, sourceOf } from "./documents.ts";
import { ADVENTURE, type DocumentName, type Entry, Shelf, idOf, isSameAdventure } from "./entries.ts";
import { Place, shaped, textOf } from "./faults.ts";
import { compileJournal, compileTable } from "./journals.ts";
import { credits } from "./pictures.ts";
import { compendiumUuid, prose } from "./prose.ts";
import { compileScene } from "./scenes.ts";
import { registerConditions } from "./system.ts";

const OWNER = 3;

export interface Pack {
  readonly name: string;
  readonly type: DocumentName;
  readonly documents: readonly Source[];
  readonly folders: readonly Source[];
}

export interface Content {
  readonly packs: readonly Pack[];
  /** By path below `assets/`. */
  readonly assets: ReadonlyMap<string, string | Buffer>;
}

/** Foundry's name for the collection of each kind of document, in a pack's keys and in an Adventure. */
export const COLLECTIONS = {
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  RollTable: "tables",
  Scene: "scenes",
  Adventure: "adventures",
};

const COMPILERS = {
  Actor: compileActor,
  Item: compileItem,
  JournalEntry: compileJournal,
  RollTable: compileTable,
  Scene: compileScene,
};

const ADVENTURE_SHAPE = z.strictObject({ ...COMMON, ...PICTURED, caption: z.string(), notes: z.string() });

function compileEntry(shelf: Shelf, entry: Entry): Source | undefined {
  if (entry.documentName !== "Adventure") return COMPILERS[entry.documentName](shelf, entry);
  return entry.place.at("type").fault(`an Adventure is alone of its type, in ${ADVENTURE}/ or a folder of that`);
}

function folderOf(type: DocumentName, name: string, ...words: string[]): Source {
  return { ...sourceOf(idOf("folder", type, ...words), { name }), type, folder: null, sorting: "a" };
}

function compileList(shelf: Shelf, name: string, entries: readonly Entry[]): Pack {
  const type = entries[0]?.documentName ?? "Item";
  const folders: Source[] = [];
  const documents = entries.flatMap((entry) => {
    if (entry.documentName !== type)
      return entry.place.at("type").fault(`the other entries of this pack are of the kind ${type}`) ?? [];
    const title =
      entry.folder &&
      (shelf.folderNames[entry.folder] ?? entry.place.fault(`folders.yaml has no name for "${entry.folder}"`));
    const folder = title ? folderOf(type, title, name, title) : undefined;
    if (folder) folders.push(folder);
    const source = compileEntry(shelf, entry);
    return source ? { ...source, folder: folder?._id ?? null } : [];
  });
  return { name, type, documents, folders: uniqBy(folders, ({ _id }) => _id) };
}

/** Holds its own entries, and those that they place or link to. Any player may take a ready-made character. */
function compileAdventure(shelf: Shelf, name: string, entries: readonly Entry[]): Source | undefined {
  const cover = entries.find(({ documentName }) => documentName === "Adventure");
  const read = cover
    ? shaped(ADVENTURE_SHAPE, cover.data, cover.place)
    : entries[0]?.place.fault("no entry beside it has the type adventure");
  if (!cover || !read) return undefined;
  shelf.brought.clear();
  const held: Record<string, Source[]> = {};
  const folders: Source[] = [];
  for (const entry of entries) if (entry !== cover) shelf.brought.add(entry);
  // Compiling an entry can add to the set, and the loop takes those in.
  for (const entry of shelf.brought) {
    const source = compileEntry(shelf, entry);
    if (!source) continue;
    if (entry.pack === ADVENTURE && !isSameAdventure(entry, cover))
      cover.place.fault(`"${entry.slug}" belongs to another Adventure`);
    const folder = folderOf(entry.documentName, read.name, name, ...(cover.folder ? [cover.folder] : []));
    folders.push(folder);
    const origin =
      entry.pack === ADVENTURE ? {} : { _stats: { ...STATS, compendiumSource: compendiumUuid(shelf, entry) } };
    const shared = Object(source.prototypeToken).actorLink ? { ownership: { default: OWNER } } : {};
    (held[COLLECTIONS[entry.documentName]] ??= []).push({ ...source, ...origin, ...shared, folder: folder._id });
  }
  for (const list of Object.values(held)) list.sort((a, b) => Number(a.sort) - Number(b.sort));
  // The welcome card reads these from the index, to tell whether a world has the adventure without loading it.
  const parts = [...(held.scenes ?? []), ...(held.journal ?? [])].map(({ _id }) => _id);
  return {
    ...sourceOf(cover.id, read),
    ...held,
    flags: { "time-puppets": { ...read.flags, parts } },
    img: pictureOf(shelf, read, cover.place),
    caption: prose(shelf, cover, read.caption, cover.place.at("caption")),
    description: prose(shelf, cover, read.notes, cover.place.at("notes")),
    folders: uniqBy(folders, ({ _id }) => _id),
  };
}

function compileAdventures(shelf: Shelf, name: string, entries: readonly Entry[]): Pack {
  const documents = Object.values(groupBy(entries, ({ folder }) => folder ?? ""))
    .flatMap((own) => compileAdventure(shelf, name, own) ?? [])
    .toSorted((a, b) => Number(a.sort) - Number(b.sort));
  return { name, type: "Adventure", documents, folders: [] };
}

/** `base` holds `content/` and `assets/`. Throws a Refusal that lists every fault, by file and field. */
export function compileContent(base: string): Content {
  const faults = new Set<string>();
  const games = readdirSync(join(base, "content"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const shelves = games.map(({ name }) => new Shelf(base, name, faults));
  registerConditions(
    shelves.flatMap(({ game, entries }) => [...entries.values()].map(({ data }) => ({ ...data, game }))),
  );
  const packs = shelves.flatMap((shelf) =>
    Object.entries(groupBy([...shelf.entries.values()], ({ pack }) => pack)).map(([pack, entries]) =>
      (pack === ADVENTURE ? compileAdventures : compileList)(shelf, `${shelf.game}-${pack}`, entries),
    ),
  );
  const assets = new Map<string, string | Buffer>();
  for (const { game, gallery } of shelves) for (const [path, svg] of gallery.drawn) assets.set(`${game}/${path}`, svg);
  for (const path of filesIn(join(base, "assets"))) {
    const place = new Place(`assets/${path}`, faults);
    const svg = path.endsWith(".svg") ? textOf(base, place) : undefined;
    if (svg !== undefined && !/<svg(?=[^>]*\swidth=)(?=[^>]*\sheight=)/.test(svg))
      place.fault("Foundry's canvas needs a width and a height on the <svg>");
    assets.set(path, readFileSync(join(base, place.file)));
  }
  assets.set("credits.txt", credits(shelves.flatMap(({ gallery }) => [...gallery.glyphs])));
  if (faults.size > 0) throw new Refusal([...faults].join("\n"));
  return { packs, assets };
}
