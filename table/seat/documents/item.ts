import type { Data } from "../../protocol.ts";
import type { Collection } from "../collection.ts";
import { EmbeddedField, image, listedFields, typedFields } from "../data/document-fields.ts";
import type { Schema } from "../data/fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare effects: Collection<ActiveEffect>;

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

  getRollData(): Data {
    return this.system as Data;
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }
}
