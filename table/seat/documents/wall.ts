import { DocumentIdField, number, SetField } from "../data/document-fields.ts";
import { ArrayField, ObjectField, type Schema } from "../data/fields.ts";
import { session } from "../session.ts";
import { Document } from "./document.ts";

/** What a wall does to light, movement, sight and sound unless it says otherwise: it stops them. */
const NORMAL = 20;

export const DOOR_STATES = { CLOSED: 0, OPEN: 1 };

export class WallDocument extends Document {
  static override documentName = "Wall";
  declare c: number[];
  declare door: number;
  declare ds: number;

  static override defineSchema(): Schema {
    return {
      _id: new DocumentIdField(),
      c: new ArrayField(number(0, { integer: true }), { min: 4, max: 4 }),
      ...(session.core >= 14 && { levels: new SetField(new DocumentIdField()) }),
      light: number(NORMAL),
      move: number(NORMAL),
      sight: number(NORMAL),
      sound: number(NORMAL),
      dir: number(0),
      door: number(0),
      ds: number(DOOR_STATES.CLOSED),
      flags: new ObjectField(),
    };
  }
}
