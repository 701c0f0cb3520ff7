/** The limits on what people type. Each is well above real use. */
import { localize } from "./i18n.ts";

/** No number that a user types is larger than this. */
export const MAX_INTEGER = 999;

/** Whether a number that a macro gave is one that a field could hold. */
export function isInteger(value: unknown): value is number {
  return Number.isInteger(value) && Math.abs(Number(value)) <= MAX_INTEGER;
}

/** The characters in a line of text: a name, an approach, a cause or a venue. */
export const MAX_TEXT = 500;

/** The characters in an actor's or an item's notes, markup included. */
export const MAX_NOTES = 100_000;

/** Why some text is too long, if it is. */
export function lengthProblem({ length }: string, most: number): string | undefined {
  return length > most ? localize("TP.input.tooLong", { length, most }) : undefined;
}

/** The most that a purse or the stash holds, and that anything costs. */
export const MAX_COINS = 9_999_999;
