import { baseFields, ForeignField, number, text } from "../data/document-fields.ts";
import type { Schema } from "../data/fields.ts";
import { Document } from "./document.ts";

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    return { ...baseFields(), name: text(), type: text(), folder: new ForeignField("Folder"), sort: number(0) };
  }
}
