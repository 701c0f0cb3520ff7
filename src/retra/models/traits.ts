import { type IntegerField, type SchemaField, integerField, schemaField } from "../../foundry/data/fields.ts";
import { type Phrase, phrase } from "../../foundry/data/phrases.ts";
import { localize } from "../../foundry/i18n.ts";
import { MAX_RATING } from "../rules/trait-text.ts";
import { ORDINARY, TRAITS, type TraitId } from "../rules/traits.ts";

/** The choices of a field that may name a trait. */
export const TESTED = ["none", ...TRAITS] as const;

type TraitField = SchemaField<{ rating: IntegerField; limit: IntegerField }>;
export type TraitsField = SchemaField<Record<TraitId, TraitField>>;

function trait(): TraitField {
  return schemaField({
    rating: integerField(ORDINARY.rating, 1, MAX_RATING),
    limit: integerField(ORDINARY.limit, 1, 6),
  });
}

/** Each is 10/4 until it is rolled or typed (R11, R29). */
export function traitsField(): TraitsField {
  return schemaField({
    size: trait(),
    move: trait(),
    age: trait(),
    wealth: trait(),
    mighty: trait(),
    clever: trait(),
    quick: trait(),
    charming: trait(),
  });
}

export function traitName(id: string): string {
  return localize(`RETRA.traits.${id}`);
}

/** What a contest is called when it uses no item. */
export function contestPhrase(traits: readonly string[]): Phrase {
  const names = traits.map((id) => phrase(`RETRA.traits.${id}`));
  return names.length > 0 ? phrase("TP.names", { names }) : phrase("TYPES.ChatMessage.contest");
}

export function contestName(traits: readonly string[]): string {
  return contestPhrase(traits).text;
}
