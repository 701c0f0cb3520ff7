import { mapValues } from "es-toolkit";
import type { Data, Source } from "../../protocol.ts";
import { h } from "../../shared/dom.ts";
import { say } from "../../shared/words.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { getDocumentClass } from "../config.ts";
import { DocumentField, image, listedFields, SetField, text } from "../data/document-fields.ts";
import type { Schema } from "../data/fields.ts";
import { worldCollection } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { Document } from "./document.ts";

/** The fields in which an adventure holds documents, in the order of import. */
const ADVENTURE_CONTENT = {
  folders: "Folder",
  actors: "Actor",
  items: "Item",
  journal: "JournalEntry",
  tables: "RollTable",
  macros: "Macro",
  scenes: "Scene",
  combats: "Combat",
};

type ImportData = Record<"toCreate" | "toUpdate", Record<string, Source[]>>;
type ImportResult = Record<"created" | "updated", Record<string, Document[]>>;

export class Adventure extends Document {
  static override documentName = "Adventure";
  declare description: string;

  static override defineSchema(): Schema {
    const content = mapValues(ADVENTURE_CONTENT, (type) => new SetField(new DocumentField(type)));
    return { ...listedFields(), img: image(), caption: text(), description: text(), ...content };
  }

  override prepareEmbeddedDocuments(): void {}

  /** Creates each document under its own id. It asks before it overwrites any, unless `dialog` is false. */
  async import(options: Data = {}): Promise<ImportResult> {
    const data = await this.prepareImport();
    const nothing = { created: {}, updated: {} };
    if (!Hooks.call("preImportAdventure", this, options, data.toCreate, data.toUpdate)) return nothing;
    if ((options.dialog ?? true) && Object.keys(data.toUpdate).length > 0 && !(await this.mayOverwrite()))
      return nothing;
    const result = await this.importContent(data);
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }

  async importContent({ toCreate, toUpdate }: ImportData): Promise<ImportResult> {
    const result: ImportResult = { created: {}, updated: {} };
    for (const [type, sources] of Object.entries(toCreate))
      result.created[type] = await getDocumentClass(type).createDocuments(sources, { keepId: true });
    for (const [type, sources] of Object.entries(toUpdate))
      result.updated[type] = await getDocumentClass(type).updateDocuments(sources, { diff: false, recursive: false });
    return result;
  }

  /** Sorts what it holds by whether the world has a document with that id. */
  async prepareImport(): Promise<ImportData> {
    const data: ImportData = { toCreate: {}, toUpdate: {} };
    for (const [field, type] of Object.entries(ADVENTURE_CONTENT)) {
      for (const source of this._source[field] as Source[])
        (data[worldCollection(type)?.has(source._id) ? "toUpdate" : "toCreate"][type] ??= []).push(source);
    }
    return data;
  }

  private async mayOverwrite(): Promise<boolean> {
    const warning = say("This world already has parts of {name}. Overwrite them, and lose every change made to them?", {
      name: this.name,
    });
    return (
      (await DialogV2.confirm({ window: { title: say("Overwrite?") }, content: h("div", h("p", warning)) })) === true
    );
  }
}
