import { pick } from "es-toolkit";
import type { Data, PackMetadata, Source } from "../protocol.ts";
import { fetchJson } from "../shared/files.ts";
import { deepClone, getProperty, setProperty } from "../shared/objects.ts";
import { CompendiumWindow } from "./sidebar/compendia.ts";
import { Collection } from "./collection.ts";
import { getDocumentClass } from "./config.ts";
import type { Document } from "./documents/document.ts";
import { game } from "./game.ts";
import { session, track } from "./session.ts";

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
  readonly #indexed = new Set<string>();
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

  /** Asks the server only for fields that the index does not have yet. */
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    if (fields.some((path) => !this.#indexed.has(path))) await track(session.read());
    for (const path of fields) {
      for (const entry of this.index)
        setProperty(entry, path, deepClone(getProperty(this.#sources.get(entry._id), path)));
      this.#indexed.add(path);
    }
    return this.index;
  }

  /** A document that has been loaded. */
  get(id: string): Document | undefined {
    return this.#documents.get(id);
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }

  /** Asks the server each time. A query matches fields exactly, or against a list with the suffix `__in`. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    await track(session.read());
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        [wanted].flat().includes(getProperty(source, key.replace(/__in$/, ""))),
      );
    return [...this.#sources.values()].filter(matches).map((source) => {
      const loaded =
        this.get(source._id) ?? new (getDocumentClass(this.documentName))(source, { pack: this.collection });
      this.#documents.set(source._id, loaded);
      return loaded;
    });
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
