/** The few kinds of field that our schemas are made of. None is ever null or undefined. */
import { DURATIONS, type Effects } from "../../dice/conditions.ts";
import { MAX_INTEGER } from "../limits.ts";
import type { AnyObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";

const { fields } = foundry.data;
type DataSchema = foundry.data.fields.DataSchema;
type DataField = foundry.data.fields.DataField.Any;

export type IntegerField = foundry.data.fields.NumberField<{
  required: true;
  nullable: false;
  integer: true;
  initial: number;
  min: number;
  max: number;
}>;
export type StringField = foundry.data.fields.StringField<{ required: true; blank: true; initial: string }>;
export type ChoiceField<T extends string> = foundry.data.fields.StringField<
  { required: true; blank: boolean; initial: string; choices: string[] },
  T | null | undefined,
  T,
  T
>;
export type BooleanField = foundry.data.fields.BooleanField<{ initial: boolean }>;
export type HTMLField = foundry.data.fields.HTMLField<{ required: true }>;
export type ArrayField<Entry extends DataField> = foundry.data.fields.ArrayField<Entry>;
export type SchemaField<Schema extends DataSchema> = foundry.data.fields.SchemaField<Schema>;
export type ObjectField<T extends AnyObject> = foundry.data.fields.ObjectField<{ required: true }, T, T, T>;

/** A model's `defineSchema`. Its type is inferred from the fields, so that each is written once. */
export function defineSchema<Schema extends DataSchema>(fields: () => Schema): () => Schema {
  return fields;
}

/** As `defineSchema`, for a subclass that adds to the fields of its base. */
export function extendSchema<Base extends DataSchema, Own extends DataSchema>(
  base: () => Base,
  own: () => Own,
): () => Base & Own {
  return () => ({ ...base(), ...own() });
}

export function integerField(initial = 0, min = 0, max = MAX_INTEGER): IntegerField {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function signedField(initial = 0): IntegerField {
  return integerField(initial, -MAX_INTEGER);
}

export function stringField(initial = ""): StringField {
  return new fields.StringField({ required: true, blank: true, initial });
}

export function choiceField<T extends string>(choices: readonly T[], initial: NoInfer<T>): ChoiceField<T> {
  return new fields.StringField({
    required: true,
    blank: choices.some((id) => id === ""),
    initial,
    choices: [...choices],
  });
}

export function booleanField(initial = false): BooleanField {
  return new fields.BooleanField({ initial });
}

/** Rich text. The build names it in the manifest's `htmlFields`, so that the server cleans it. */
export function htmlField(): HTMLField {
  return new fields.HTMLField({ required: true });
}

export function arrayField<Entry extends DataField>(entry: Entry): ArrayField<Entry> {
  return new fields.ArrayField(entry);
}

export function schemaField<Schema extends DataSchema>(schema: Schema): SchemaField<Schema> {
  return new fields.SchemaField<Schema>(schema);
}

/** A record that only our own code writes, and that Foundry does not look into. */
export function objectField<T extends AnyObject>(): ObjectField<T> {
  return new fields.ObjectField({ required: true });
}

export function actorRefField(): SchemaField<{
  uuid: StringField;
  name: StringField;
  img: StringField;
  hidden: BooleanField;
}> {
  return schemaField({ uuid: stringField(), name: stringField(), img: stringField(), hidden: booleanField() });
}

export const conditionSchema = defineSchema(() => ({
  id: stringField(),
  name: stringField(),
  img: stringField(),
  effects: objectField<Effects>(),
  lasts: choiceField(DURATIONS, "removed"),
  rounds: integerField(),
}));

export function conditionField(): SchemaField<ReturnType<typeof conditionSchema>> {
  return schemaField(conditionSchema());
}

export function itemCopyField(): SchemaField<{ id: StringField; json: StringField }> {
  return schemaField({ id: stringField(), json: stringField() });
}
