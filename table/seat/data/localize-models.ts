import { documentConfig } from "../config.ts";
import { i18n } from "../i18n.ts";
import { SchemaField } from "./fields.ts";
import type { DataModel } from "./model.ts";

function localizeSchema({ fields }: SchemaField, prefix: string): void {
  for (const [name, field] of Object.entries(fields)) {
    for (const part of ["label", "hint"] as const) {
      const key = `${prefix}.${name}.${part}`;
      if (i18n.has(key)) field[part] = i18n.localize(key);
    }
    if (field instanceof SchemaField) localizeSchema(field, `${prefix}.${name}`);
  }
}

/** Labels the fields of each registered subtype from the strings under `FIELDS` in its `LOCALIZATION_PREFIXES`. */
export function localizeDataModels(): void {
  const models = ["Actor", "Item"].flatMap((name) => Object.values(documentConfig(name).dataModels));
  for (const { schema, LOCALIZATION_PREFIXES } of models as (typeof DataModel)[]) {
    for (const prefix of LOCALIZATION_PREFIXES) localizeSchema(schema, `${prefix}.FIELDS`);
  }
}
