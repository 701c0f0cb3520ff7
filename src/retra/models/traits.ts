import { type Group, type Whole, group, whole } from "../../foundry/fields.ts";
import { listed, say } from "../../foundry/text.ts";
import { MOST_RATING } from "../rules/trait-text.ts";
import { ORDINARY, type TraitId } from "../rules/traits.ts";

type TraitField = Group<{ rating: Whole; limit: Whole }>;
export type TraitsField = Group<Record<TraitId, TraitField>>;

function trait(): TraitField {
  return group({ rating: whole(ORDINARY.rating, 1, MOST_RATING), limit: whole(ORDINARY.limit, 1, 6) });
}

/** Each is 10/4 until it is rolled or typed (R11, R29). */
export function traitsField(): TraitsField {
  return group({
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
  return say(`RETRA.traits.${id}`);
}

/** What a contest is called when it uses no item. */
export function contestName(traits: readonly string[]): string {
  return listed(traits.map(traitName)) || say("TYPES.ChatMessage.contest");
}
