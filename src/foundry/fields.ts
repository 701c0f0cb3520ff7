/** The few kinds of field that our schemas are made of. None is ever null or undefined. */
import type { AnyObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";

const { fields } = foundry.data;
type DataSchema = foundry.data.fields.DataSchema;
type DataField = foundry.data.fields.DataField.Any;

export type Whole = foundry.data.fields.NumberField<{
  required: true;
  nullable: false;
  integer: true;
  initial: number;
  min: number;
  max: number;
}>;
export type Text = foundry.data.fields.StringField<{ required: true; blank: true; initial: string }>;
export type Choice<T extends string> = foundry.data.fields.StringField<
  { required: true; blank: boolean; initial: string; choices: string[] },
  T | null | undefined,
  T,
  T
>;
export type Flag = foundry.data.fields.BooleanField<{ initial: boolean }>;
export type Prose = foundry.data.fields.HTMLField<{ required: true }>;
export type List<Entry extends DataField> = foundry.data.fields.ArrayField<Entry>;
export type Group<Schema extends DataSchema> = foundry.data.fields.SchemaField<Schema>;
export type Plain<T extends AnyObject> = foundry.data.fields.ObjectField<{ required: true }, T, T, T>;

/** No number that a user types is larger than this. */
export const MOST = 999;

/** Whether a number that a macro gave is one that a field could hold. */
export function isWhole(value: unknown): value is number {
  return Number.isInteger(value) && Math.abs(Number(value)) <= MOST;
}

export function whole(initial = 0, min = 0, max = MOST): Whole {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function signedWhole(initial = 0): Whole {
  return whole(initial, -MOST);
}

export function text(initial = ""): Text {
  return new fields.StringField({ required: true, blank: true, initial });
}

export function choice<T extends string>(choices: readonly T[], initial: NoInfer<T>): Choice<T> {
  return new fields.StringField({
    required: true,
    blank: choices.some((id) => id === ""),
    initial,
    choices: [...choices],
  });
}

export function flag(initial = false): Flag {
  return new fields.BooleanField({ initial });
}

/** Rich text. Name it in the type's `htmlFields` in system.json, so that the server cleans it. */
export function prose(): Prose {
  return new fields.HTMLField({ required: true });
}

export function list<Entry extends DataField>(entry: Entry): List<Entry> {
  return new fields.ArrayField(entry);
}

export function group<Schema extends DataSchema>(schema: Schema): Group<Schema> {
  return new fields.SchemaField<Schema>(schema);
}

/** A record that only our own code writes, and that Foundry does not look into. */
export function plain<T extends AnyObject>(): Plain<T> {
  return new fields.ObjectField({ required: true });
}
