/** Finding a document by a name that someone typed, which we or the module Babele may have translated since. */
import { normalizeName } from "./i18n.ts";

interface Named {
  readonly name: string;
  readonly flags?: object;
}

/** Where Babele keeps the name that it replaced. */
export const ORIGINAL_NAME = "flags.babele.originalName";

/** A document's name before any translation, which is the same in every client. */
export function originalName(document: Named): string {
  const original = foundry.utils.getProperty(document, ORIGINAL_NAME);
  return typeof original === "string" && original ? original : storedName(document);
}

/** A document's name in its source data, if it has that. A stock item's prepared name is in the reader's language. */
export function storedName(document: Named): string {
  const stored = foundry.utils.getProperty(document, "_source.name");
  return typeof stored === "string" ? stored : document.name;
}

/** Whether a name is the document's, in its original language or as translated. */
export function isCalled(document: Named, name: string): boolean {
  return [document.name, originalName(document)].map(normalizeName).includes(normalizeName(name));
}

export function areNamesakes(a: Named, b: Named): boolean {
  return a.name === b.name || originalName(a) === originalName(b);
}
