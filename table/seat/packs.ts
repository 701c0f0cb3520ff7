import { pick } from "es-toolkit";
import type { Data, PackMetadata, Source } from "../protocol.ts";
import { fetchJson } from "../shared/files.ts";
import { deepClone, getProperty, setProperty } from "../shared/objects.ts";
import { CompendiumWindow } from "./sidebar/compendia.ts";
import { Collection } from "./collection.ts";
import { getDocumentClass } from "./config.ts";
import type { Document } from "./documents/document.ts";
import { game } from "./game.ts";

export interface IndexEntry extends Source {
  uuid: string;
  name: string;
  img?: string;
}

/** A locked compendium, read from `packs/<name>.json`. */
export class Pack {
  readonly locked = true;
  readonly metadata: PackMetadata & { id: string; packageName: string; packageType: string };
  readonly index = new Collection<IndexEntry>();
  readonly #sources = new Map<string, Source>();
  readonly #documents = new Map<string, Document>();
  #window: CompendiumWindow | undefined;

  constructor(metadata: PackMetadata, sources: Source[]) {
    const packageName = game.system.id;
    this.metadata = {
      flags: {},
      ...metadata,
      id: `${packageName}.${metadata.name}`,
      packageName,
      packageType: "system",
    };
    for (const source of sources.filter(({ _key }) => !String(_key).startsWith("!folders!"))) {
      const listed = pick(source, ["_id", "name", "img", "type", "sort", "folder"]);
      this.#sources.set(source._id, source);
      const uuid = `Compendium.${this.collection}.${this.documentName}.${source._id}`;
      this.index.set(source._id, { ...listed, uuid } as IndexEntry);
    }
  }

  get collection(): string {
    return this.metadata.id;
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }

  get visible(): boolean {
    const { ownership } = this.metadata;
    return (
      game.user.isGM || (this.documentName !== "Adventure" && (!ownership || (ownership.PLAYER ?? "NONE") !== "NONE"))
    );
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    for (const entry of this.index) {
      for (const path of fields) setProperty(entry, path, deepClone(getProperty(this.#sources.get(entry._id), path)));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    const source = this.#sources.get(id);
    if (source && !this.#documents.has(id)) {
      this.#documents.set(id, new (getDocumentClass(this.documentName))(source, { pack: this.collection }));
    }
    return this.#documents.get(id);
  }

  /** A query matches fields exactly, or against a list with the suffix `__in`. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        [wanted].flat().includes(getProperty(source, key.replace(/__in$/, ""))),
      );
    const found = await Promise.all(
      [...this.#sources.values()].filter(matches).map(({ _id }) => this.getDocument(_id)),
    );
    return found.filter((document) => !!document);
  }

  render(force = false): void {
    void (this.#window ??= new CompendiumWindow(this)).render({ force });
  }
}

export async function loadPacks(): Promise<Pack[]> {
  const load = async (metadata: PackMetadata): Promise<Pack> =>
    new Pack(metadata, await fetchJson(`packs/${metadata.name}.json`));
  return Promise.all((game.system.packs ?? []).map(load));
}
