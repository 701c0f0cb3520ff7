/** What the stat blocks of both games share: a small window, and facts whose numbers are typed where they are read. */
import { signed } from "../../foundry/i18n.ts";
import { MAX_INTEGER } from "../../foundry/limits.ts";

/** A stat block is as tall as what it shows, and grows when it is unfolded. */
export const STAT_BLOCK = { classes: ["tp-stat-block"], position: { width: 480, height: "auto" as const } };

export interface TypedNumber {
  /** The path of the item's field, or what the action under `change` takes. */
  readonly key: string;
  readonly change?: string;
  readonly label: string;
  readonly value: number;
  readonly isSigned?: boolean;
  readonly min?: number | null | undefined;
  readonly max?: number | null | undefined;
}

/** A fact for `templates/features/sheets/facts.hbs`. Any number in it is a field, between `before` and `after`. */
export interface Fact {
  readonly before: string;
  readonly number?: TypedNumber & { readonly shown: string };
  readonly after?: string;
}

/** Makes a field of the number in a fact such as "2 hits", wherever its language puts it. */
export function typedFact(text: string, number: TypedNumber): Fact {
  const shown = number.isSigned ? signed(number.value) : String(number.value);
  const [before = "", ...rest] = text.split(shown);
  const bounds = { min: number.min ?? -MAX_INTEGER, max: number.max ?? MAX_INTEGER };
  return { before: before.trim(), number: { ...number, ...bounds, shown }, after: rest.join(shown).trim() };
}

export function plainFact(text: string): Fact {
  return { before: text };
}
