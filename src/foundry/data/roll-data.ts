/** `@` references, such as `@wounds.value`, in text that people read. */
import { enrich } from "../dom/enrich.ts";
import { characterOf, isKnown, isPublic } from "./character.ts";
import type { AnyObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";

type Source = Actor.Implementation | Item.Implementation;

/** An inline roll or command, with any flavor in brackets of its own. */
const INLINE = /\[\[(?:[^[\]]|\[[^[\]]*\])+\]\]/g;
const REFERENCE = /@(\w+(?:\.\w+)*)/g;

function entryOf(holder: unknown, name: string): unknown {
  const entries: Record<string, unknown> = Object(holder);
  return entries[Object.keys(entries).find((key) => key.toLowerCase() === name.toLowerCase()) ?? name];
}

/** The first reference that is still in some text. */
export function referenceIn(text: string): string | undefined {
  return text.match(REFERENCE)?.[0];
}

/**
 * Puts its number in place of each reference, whatever its letter case. `@health` stands for `@health.value`. One that
 * names no number stays as it was typed.
 */
export function withNumbers(formula: string, data: AnyObject): string {
  return formula.replace(REFERENCE, (typed, path: string) => {
    const named = path.split(".").reduce<unknown>(entryOf, data);
    const value = entryOf(named, "value") ?? named;
    return Number.isFinite(value) ? String(value) : typed;
  });
}

/** Fills in the inline rolls and commands of some text. Where the numbers are secret, each that needs one reads "?". */
function filledIn(html: string, source: Source, mayShow: (actor: Actor.Implementation) => boolean): string {
  const holder = source instanceof Item ? source.actor : source;
  const isSecret = holder && characterOf(holder) && !mayShow(holder);
  return html.replace(INLINE, (inline) => {
    const filled = inline.includes("@") ? withNumbers(inline, source.getRollData()) : inline;
    return isSecret && filled !== inline ? "?" : filled;
  });
}

/** A document's notes, as this user may read them. */
export async function enrichNotes(html: string, source: Source): Promise<string> {
  return enrich(filledIn(html, source, isKnown), source);
}

/** Text for a card that all may read, with a document's numbers as they are now. */
export function filledInForAll(html: string, source: Source): string {
  return filledIn(html, source, isPublic);
}
