import type { Trait } from "./traits.ts";

/** The referee can edit any trait (R12), so a typed rating may lie outside what three dice give. */
export const MAX_RATING = 99;

/** Nothing typed; not two whole numbers around a slash; a rating outside 1 to 99; a limit that is no face of a die. */
export const TRAIT_ERRORS = ["empty", "format", "rating", "limit"] as const;
export type TraitError = (typeof TRAIT_ERRORS)[number];

export type ParsedTrait =
  | { readonly ok: true; readonly trait: Trait }
  | { readonly ok: false; readonly error: TraitError };

/** Reads "10/4" (R8), with any spaces around the numbers, and in full-width characters too. */
export function parseTrait(text: string): ParsedTrait {
  const plain = text.replaceAll(/[／-９]/g, (wide) => wide.normalize("NFKC")).trim();
  if (plain === "") return { ok: false, error: "empty" };
  const match = /^(\d+)\s*\/\s*(\d+)$/.exec(plain);
  if (!match) return { ok: false, error: "format" };
  const trait = { rating: Number(match[1]), limit: Number(match[2]) };
  if (trait.rating < 1 || trait.rating > MAX_RATING) return { ok: false, error: "rating" };
  if (trait.limit < 1 || trait.limit > 6) return { ok: false, error: "limit" };
  return { ok: true, trait };
}

export function formatTrait({ rating, limit }: Trait): string {
  return `${rating}/${limit}`;
}
