import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { parseDocument } from "yaml";
import { z } from "zod";
import { filesIn } from "../paths.ts";
import { Place, shaped, textOf } from "./faults.ts";
import { Gallery } from "./pictures.ts";
import { type Data, modelsOf } from "./system.ts";

const CORE_TYPES = { table: "RollTable", journal: "JournalEntry", scene: "Scene", adventure: "Adventure" } as const;
export type DocumentName = "Actor" | "Item" | (typeof CORE_TYPES)[keyof typeof CORE_TYPES];

/** The pack of a game's Adventures. The entries of each folder make up one, and so do those in no folder. */
export const ADVENTURE = "adventure";
const READY_MADE = "ready-made";

/** One file, at `content/<game>/<pack>/[<folder>/]<slug>.yaml`. */
export interface Entry {
  readonly slug: string;
  readonly id: string;
  readonly pack: string;
  readonly folder: string | undefined;
  readonly documentName: DocumentName;
  readonly data: Data & { name: string; type: string };
  readonly place: Place;
}

export function isSameAdventure(a: Entry, b: Entry): boolean {
  return a.pack === ADVENTURE && b.pack === ADVENTURE && a.folder === b.folder;
}

/** The same words always give the same Foundry id, so that links and imports survive a rebuild. */
export function idOf(...words: string[]): string {
  return createHash("sha256").update(words.join("/")).digest("hex").slice(0, 16);
}

/** All that one game's folder holds. */
export class Shelf {
  readonly game: string;
  readonly base: string;
  readonly entries = new Map<string, Entry>();
  readonly gallery: Gallery;
  readonly folderNames: Readonly<Record<string, string>>;
  /** The entries from other packs that the Adventure now being compiled needs in the world. */
  readonly brought = new Set<Entry>();
  readonly #faults: Set<string>;

  constructor(base: string, game: string, faults: Set<string>) {
    this.base = base;
    this.game = game;
    this.#faults = faults;
    this.folderNames = this.#list("folders.yaml");
    this.gallery = new Gallery(game, this.#list("parts.yaml"));
    for (const [name, icon] of Object.entries(this.#list("pictures.yaml"))) {
      this.gallery.draw(icon, "", this.#place("pictures.yaml").at(name), name);
    }
    for (const file of filesIn(join(base, "content", game))) {
      if (file.includes("/") && !basename(file).startsWith(".")) this.#add(file);
    }
  }

  /** The entry that a reference names, if it is one of these kinds of document. */
  find(slug: string, place: Place, documentName?: DocumentName): Entry | undefined {
    const entry = this.entries.get(slug) ?? place.fault(`there is no entry "${slug}"`);
    if (!entry || !documentName || entry.documentName === documentName) return entry;
    return place.fault(`"${slug}" is no ${documentName}`);
  }

  /** The ready-made characters, in their order. */
  get readyMade(): Entry[] {
    const entries = [...this.entries.values()].filter(({ pack }) => pack === READY_MADE);
    return entries.toSorted((a, b) => Number(a.data.sort) - Number(b.data.sort));
  }

  /** A file's address in Foundry, from its path below `assets/<game>/`. */
  picture(path: string, place: Place): string {
    const exists = this.gallery.drawn.has(path) || filesIn(join(this.base, "assets", this.game)).includes(path);
    if (!exists) place.fault(`there is no picture assets/${this.game}/${path}`);
    return this.gallery.address(path);
  }

  #place(file: string): Place {
    return new Place(`content/${this.game}/${file}`, this.#faults);
  }

  #read(place: Place): unknown {
    const text = textOf(this.base, place);
    if (text === undefined) return undefined;
    const document = parseDocument(text);
    const [error] = document.errors;
    return error ? place.fault(error.message.replace(/:\n[^]*/, "")) : (document.toJS() ?? {});
  }

  #list(file: string): Record<string, string> {
    const place = this.#place(file);
    const list = existsSync(join(this.base, place.file)) ? this.#read(place) : undefined;
    return shaped(z.record(z.string(), z.string()), list ?? {}, place) ?? {};
  }

  #add(file: string): void {
    const place = this.#place(file);
    const [, pack, folder, slug] = /^([a-z-]+)\/(?:([a-z\d-]+)\/)?([a-z\d-]+)\.yaml$/.exec(file) ?? [];
    if (!pack || !slug) return place.fault("name it <pack>/<id>.yaml or <pack>/<folder>/<id>.yaml, in lower case");
    const twin = this.entries.get(slug);
    if (twin) return place.fault(`the id "${slug}" is already taken by ${twin.place.file}`);
    const { actors, items } = modelsOf(this.game);
    const types: Record<string, DocumentName> = { ...CORE_TYPES };
    for (const type of Object.keys(actors)) types[type] = "Actor";
    for (const type of Object.keys(items)) types[type] = "Item";
    const source = this.#read(place);
    if (source === undefined) return undefined;
    const data = shaped(
      z.looseObject({ name: z.string().trim().min(1), type: z.enum(Object.keys(types)) }),
      source,
      place,
    );
    const documentName = data && types[data.type];
    if (documentName)
      this.entries.set(slug, { slug, id: idOf(this.game, slug), pack, folder, documentName, data, place });
    return undefined;
  }
}
