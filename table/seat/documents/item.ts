import type { Data } from "../../protocol.ts";
import {
  baseFields,
  EmbeddedField,
  flag,
  image,
  listedFields,
  SetField,
  text,
  typedFields,
} from "../data/document-fields.ts";
import { StringField, type Schema } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Schema {
    return {
      ...listedFields(),
      ...typedFields("Item"),
      img: image((data: Data) => (this.implementation as typeof Item).getDefaultArtwork(data).img),
      effects: new EmbeddedField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }
}

/** Here an effect is only a status marker: it changes no data. */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare statuses: Set<string>;
  declare disabled: boolean;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      name: text(),
      img: image(),
      disabled: flag(),
      statuses: new SetField(new StringField()),
    };
  }
}
