import { Card, cardSchema } from "../../foundry/data/card.ts";
import {
  type ArrayField,
  type BooleanField,
  type IntegerField,
  type SchemaField,
  type StringField,
  arrayField,
  booleanField,
  extendSchema,
  integerField,
  schemaField,
  stringField,
} from "../../foundry/data/fields.ts";
import { diceView, facesField } from "./pool.ts";

/** One thing that was rolled or worked out. */
export interface Line {
  /** Whose it is, on a card for several. */
  readonly who?: string;
  readonly label: string;
  readonly faces?: readonly number[];
  /** The face that counts. */
  readonly kept?: number;
  readonly result?: string;
  /** Highlighted. */
  readonly gain?: boolean;
}

export type LinesField = ArrayField<
  SchemaField<{
    who: StringField;
    label: StringField;
    faces: ArrayField<IntegerField>;
    kept: IntegerField;
    result: StringField;
    gain: BooleanField;
  }>
>;

export function linesField(): LinesField {
  return arrayField(
    schemaField({
      who: stringField(),
      label: stringField(),
      faces: facesField(),
      kept: integerField(),
      result: stringField(),
      gain: booleanField(),
    }),
  );
}

/** For `templates/retra/lines.hbs`. A name heads the first of its lines. */
export function linesView(lines: readonly Line[]): object {
  return {
    lines: lines.map((line, index) => ({
      ...line,
      who: line.who !== lines[index - 1]?.who && line.who,
      dice: diceView(line.faces ?? [], line.kept),
    })),
  };
}

const schema = extendSchema(cardSchema, () => ({ lines: linesField() }));

/** A note that changes nothing and has no undo: rolled traits (R12), or the time that a task takes (R16). */
export class NoteCard extends Card<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get template(): string {
    return "retra/lines";
  }

  view(): object {
    return linesView(this.lines);
  }
}
