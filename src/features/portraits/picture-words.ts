/**
 * The words for what the system's pictures show. Each string under `TP.pictures` is a list with commas between: the
 * picture's label, and then any other words that should pick it when they are in a name.
 */
import { range } from "es-toolkit";
import { localize, normalizeName } from "../../foundry/i18n.ts";

/** Where a language puts the word that says what a thing is. */
interface Grammar {
  /** The noun comes first, as in "chariot romain". Otherwise it comes last, as in "Roman chariot". */
  readonly nounFirst?: boolean;
  /** The noun may be the end of a longer word, as in "Höhlentroll". */
  readonly compounds?: boolean;
  /** What a plural or a feminine adds. */
  readonly endings: readonly string[];
}

const ENGLISH: Grammar = { endings: ["s"] };
const ROMANCE: Grammar = { nounFirst: true, endings: ["s", "es", "x"] };
const GRAMMARS: Readonly<Record<string, Grammar>> = {
  de: { compounds: true, endings: ["e", "n", "en", "er", "s", "in", "innen"] },
  es: ROMANCE,
  fr: ROMANCE,
  "pt-BR": ROMANCE,
};

/** The most words in one term for a picture, as in "Homme des cavernes". */
const MAX_WORDS = 3;
/** The fewest letters that count as part of a compound. A shorter word ends too many others by chance. */
const MIN_COMPOUND = 4;

export function pictureWords(id: string): string[] {
  return localize(`TP.pictures.${id}`).split(/, */);
}

export function pictureLabel(id: string): string {
  return pictureWords(id)[0] ?? id;
}

/** Each run of words in a name, the likeliest first. */
function phrasesIn(name: string, { nounFirst }: Grammar): string[] {
  const words = (name.match(/[\p{L}\p{M}]+/gu) ?? []).map(normalizeName);
  const places = nounFirst ? [...words.keys()] : [...words.keys()].toReversed();
  return places.flatMap((place) =>
    range(MAX_WORDS, 0, -1).map((length) =>
      (nounFirst ? words.slice(place, place + length) : words.slice(0, place + 1).slice(-length)).join(""),
    ),
  );
}

function grammarNow(): Grammar {
  return GRAMMARS[game.i18n.lang] ?? ENGLISH;
}

export function pictureNamed(ids: readonly string[], name: string): string | undefined {
  return idNamed(
    name,
    ids.map((id) => [id, pictureWords(id)]),
  );
}

/** Whether any word of a name is one of these. The start of a compound counts too, as in "Riesenratte". */
export function hasWord(name: string, words: readonly string[]): boolean {
  const grammar = grammarNow();
  const heads = grammar.compounds ? words.map(normalizeName).filter(({ length }) => length >= MIN_COMPOUND) : [];
  const isHeaded = phrasesIn(name, grammar).some((phrase) => heads.some((head) => phrase.startsWith(head)));
  return isHeaded || idNamed(name, [[normalizeName(words[0] ?? ""), words]]) !== undefined;
}

/**
 * Which of some things a name speaks of, given each one's id and its words in the user's language. An id counts in every
 * language, since stat lines are English. Of two things with the same word, the first is taken.
 */
export function idNamed(name: string, things: readonly (readonly [string, readonly string[]])[]): string | undefined {
  const grammar = grammarNow();
  const own = things.flatMap(([id, words]) => words.map((word) => ({ id, word: normalizeName(word) })));
  const known = [...own, ...things.map(([id]) => ({ id, word: id }))];
  const tails = own
    .filter(({ word }) => grammar.compounds && word.length >= MIN_COMPOUND)
    .toSorted((a, b) => b.word.length - a.word.length);
  for (const phrase of phrasesIn(name, grammar)) {
    const bare = grammar.endings.filter((end) => phrase.endsWith(end)).map((end) => phrase.slice(0, -end.length));
    const stems = [phrase, ...bare, phrase.replace(/ies$/, "y")];
    const [found] = [
      ...stems.flatMap((stem) => known.filter(({ word }) => word === stem)),
      ...tails.filter(({ word }) => stems.some((stem) => stem.endsWith(word))),
    ];
    if (found) return found.id;
  }
  return undefined;
}
