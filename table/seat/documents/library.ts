import type { Data, Source } from "../../protocol.ts";
import { h, parseHtml } from "../../shared/dom.ts";
import { LEVELS } from "../../shared/ownership.ts";
import type { Collection } from "../collection.ts";
import { getDocumentClass } from "../config.ts";
import {
  baseFields,
  DocumentField,
  EmbeddedField,
  flag,
  ForeignField,
  listedFields,
  number,
  optionalText,
  text,
} from "../data/document-fields.ts";
import { ArrayField, ObjectField, SchemaField, SetField, StringField, type Schema } from "../data/fields.ts";
import { game, worldCollection } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { notifications, refuse } from "../notifications.ts";
import { Roll } from "../roll.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import type { User } from "./user.ts";

const oneOf = (...choices: string[]): StringField => new StringField({ required: true, choices, initial: choices[0] });

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    return { ...baseFields(), name: text(), type: text(), folder: new ForeignField("Folder"), sort: number(0) };
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare title: { show: boolean };
  declare text: { content: string };
  declare image: { caption: string };
  declare src: string | null;

  static override defineSchema(): Schema {
    return {
      ...listedFields(),
      type: oneOf("text", "image"),
      title: new SchemaField({ show: flag(true), level: number(1) }),
      text: new SchemaField({ content: text(), format: number(1) }),
      image: new SchemaField({ caption: text() }),
      src: optionalText(),
      ownership: new ObjectField({ initial: { default: LEVELS.INHERIT } }),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: Collection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...listedFields(), pages: new EmbeddedField("JournalEntryPage") };
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}

export class TableResult extends Document {
  static override documentName = "TableResult";
  declare description: string;
  declare documentUuid: string | null;
  declare range: [number, number];

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      type: oneOf("text", "document"),
      name: text(),
      img: optionalText(),
      description: text(),
      documentUuid: optionalText(),
      weight: number(1),
      range: new ArrayField(number(1, { integer: true }), { min: 2, max: 2 }),
      drawn: flag(),
    };
  }

  /** Its name, as a link where it stands for a document, and its description: HTML still to be enriched. */
  get markup(): string {
    const name = this.documentUuid ? `@UUID[${this.documentUuid}]{${this.name}}` : this.name;
    return h("div", {}, name && h("strong", {}, name), " ", parseHtml(this.description)).outerHTML;
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  declare description: string;
  declare formula: string;
  declare results: Collection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...listedFields(),
      img: text("icons/svg/d20-grey.svg"),
      description: text(),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
      results: new EmbeddedField("TableResult"),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ range: [low, high] }) => low <= total && total <= high);
  }

  async roll({ roll }: { roll?: Roll } = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    const rolled = await new Roll(roll?.formula ?? (this.formula || `1d${this.results.size}`)).evaluate();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total ?? 0) };
  }

  async draw({ displayChat = true } = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    const drawn = await this.roll();
    const content = (await drawn.roll.render()) + drawn.results.map(({ markup }) => markup).join("");
    if (displayChat) await drawn.roll.toMessage({ flavor: h("span", {}, this.name).outerHTML, content });
    return drawn;
  }
}

/** Runs a script with the given names in scope, as Foundry runs a macro. */
export function runScript(script: string, scope: Data = {}): Promise<unknown> {
  const AsyncFunction = (async () => {}).constructor as new (
    ...source: string[]
  ) => (...values: unknown[]) => Promise<unknown>;
  return new AsyncFunction(...Object.keys(scope), `{${script}\n}`)(...Object.values(scope));
}

export class Macro extends Document {
  static override documentName = "Macro";
  declare command: string;
  declare author: User | null;

  static override defineSchema(): Schema {
    return {
      ...listedFields(),
      type: oneOf("chat", "script"),
      author: new ForeignField("User", { initial: () => game.userId }),
      img: text("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.visible) return notifications.warn("You may not run this macro.");
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const token = game.scenes.viewed?.tokens.get(speaker.token)?.object ?? null;
    const names = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
    };
    return runScript(this.command, { ...names, ...scope }).catch(refuse);
  }
}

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

export class Adventure extends Document {
  static override documentName = "Adventure";
  declare description: string;

  static override defineSchema(): Schema {
    const content = Object.entries(ADVENTURE_CONTENT).map(([field, type]) => [
      field,
      new SetField(new DocumentField(type)),
    ]);
    return {
      ...listedFields(),
      img: optionalText(),
      caption: text(),
      description: text(),
      ...(Object.fromEntries(content) as Schema),
    };
  }

  override prepareEmbeddedDocuments(): void {}

  /** Creates each document under its own id, and overwrites any that the world already has. */
  async import(options: Data = {}): Promise<Record<"created" | "updated", Record<string, Document[]>>> {
    const result = { created: {} as Record<string, Document[]>, updated: {} as Record<string, Document[]> };
    if (!Hooks.call("preImportAdventure", this, options)) return result;
    for (const [field, type] of Object.entries(ADVENTURE_CONTENT)) {
      const Class = getDocumentClass(type);
      const { fresh, known } = Object.groupBy(this._source[field] as Source[], ({ _id }) =>
        worldCollection(type)?.has(_id) ? "known" : "fresh",
      );
      if (fresh) result.created[type] = await Class.createDocuments(fresh, { keepId: true });
      if (known) result.updated[type] = await Class.updateDocuments(known, { diff: false, recursive: false });
    }
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }
}
