import { LEVELS } from "../../shared/ownership.ts";
import type { Collection } from "../collection.ts";
import { EmbeddedField, flag, listedFields, number, oneOf, optionalText, text } from "../data/document-fields.ts";
import { ObjectField, SchemaField, type Schema } from "../data/fields.ts";
import { game } from "../game.ts";
import { Document } from "./document.ts";

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare title: { show: boolean };
  declare text: { content: string };

  static override defineSchema(): Schema {
    return {
      ...listedFields(),
      type: oneOf("text"),
      title: new SchemaField({ show: flag(true), level: number(1) }),
      text: new SchemaField({ content: text(), format: number(1) }),
      src: optionalText(),
      image: new SchemaField({ caption: text() }),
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
