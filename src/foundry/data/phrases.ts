/**
 * A card stores its words in its author's language, which is what macros and searches find. Beside them it stores how
 * each interface string among them was made, so that every reader can have it in their own language.
 */
import { formatList, localize, pluralKey } from "../i18n.ts";
import { type ArrayField, type ObjectField, arrayField, objectField } from "./fields.ts";

type Value = string | number | Phrase | readonly Words[];

export type Phrase = {
  /** The string in its author's language. */
  readonly text: string;
  readonly key: string;
  readonly values: { readonly [name: string]: Value };
};

/** An interface string, or text such as a name, which is the same in every language. */
export type Words = Phrase | string;

export function phrasesField(): ArrayField<ObjectField<Phrase>> {
  return arrayField(objectField<Phrase>());
}

/** An interface string that a card can store. A key with plural forms takes a `count`, and a list becomes "a, b and c". */
export function phrase(key: string, values: Phrase["values"] = {}): Phrase {
  return { key, values, text: inOwnLanguage({ key, values, text: key }) };
}

/** A phrase whose key this release lacks stays as its author read it. */
function inOwnLanguage({ key, values, text }: Phrase): string {
  const form = game.i18n.has(`${key}.other`) ? pluralKey(key, Number(values?.count)) : String(key);
  if (!game.i18n.has(form)) return String(text);
  return localize(form, Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [name, read(value)])));
}

function read(value: Value): string | number {
  if (typeof value === "number" || typeof value === "string") return value;
  if (Array.isArray(value)) return formatList(value.map((each) => String(read(each))));
  return value instanceof Object && "key" in value ? inOwnLanguage(value) : "";
}

export function textOf(words: Words): string {
  return typeof words === "string" ? words : words.text;
}

export function phrasesIn(...words: readonly Words[]): Phrase[] {
  return words.filter((each) => typeof each !== "string");
}

/** Stored text in this user's language, if it is one of `phrases`. */
export function translate(phrases: readonly Phrase[], text: string): string {
  const found = phrases.find((each) => each.text === text);
  return found ? inOwnLanguage(found) : text;
}
