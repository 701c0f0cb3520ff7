/** The manifest's `documentTypes`, which follow from the registered models. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { get, mapValues } from "es-toolkit/compat";
import { type Field, type Registered, fields } from "./content/system.ts";
import { root } from "./paths.ts";
import { Refusal } from "./refusal.ts";

export type DocumentTypes = Record<string, Record<string, { htmlFields?: string[] }>>;

/** The paths of the rich text in a field, which Foundry's server cleans. `*` stands for any entry of a list. */
function htmlPaths(field: Field, path: readonly string[] = []): string[] {
  if (field instanceof fields.HTMLField) return [path.join(".")];
  const { element, fields: parts = element ? { "*": element } : {} }: Field = field;
  return Object.entries(parts).flatMap(([key, part]) => htmlPaths(part, [...path, key]));
}

function faultsIn(registered: Registered, strings: unknown): string[] {
  const unnamed = Object.entries(registered)
    .flatMap(([name, models]) => Object.keys(models).map((type) => `TYPES.${name}.${type}`))
    .filter((key) => !get(strings, key))
    .map((key) => `lang/en.json lacks ${key}.`);
  const undrawn = Object.entries(registered.ChatMessage).flatMap(([type, model]) => {
    const file = `templates/${model.prototype.template}.hbs`;
    return existsSync(join(root, file)) ? [] : `The card "${type}" lacks its template, ${file}.`;
  });
  return [...unnamed, ...undrawn];
}

/** Refuses, naming all that is missing, if a type has no name in `strings` or a card has no template. */
export function documentTypes(registered: Registered, strings: unknown): DocumentTypes {
  const faults = faultsIn(registered, strings);
  if (faults.length > 0) throw new Refusal(faults.join("\n"));
  return mapValues(registered, (models) =>
    mapValues(models, ({ schema }) => {
      const htmlFields = htmlPaths(schema);
      return htmlFields.length > 0 ? { htmlFields } : {};
    }),
  );
}
