/** A picture in `assets/<game>/portraits/<type>/`. */
export interface Portrait {
  /** Its file, without `.svg`. */
  readonly name: string;
  /** Its heading in the gallery, as the end of a key under `TP.portraits.groups`. */
  readonly group: string;
  /** A new actor with one of these words in its name is given it. */
  readonly words: readonly string[];
}

/** Reads a list such as "lion wolf/wolves", where the first word of each is its file. */
export function portraitsIn(group: string, list: string): Portrait[] {
  return list.split(/\s+/).map((entry) => ({ name: entry.replace(/\/.*/, ""), group, words: entry.split("/") }));
}

/** The last word that has a portrait decides, so a "Roman chariot" is a chariot. */
export function portraitNamed(portraits: readonly Portrait[], name: string): Portrait | undefined {
  const said = name.toLowerCase().match(/\p{L}+/gu) ?? [];
  const stems = said.flatMap((word) => [word.replace(/ies$/, "y").replace(/s$/, ""), word]);
  return stems.flatMap((stem) => portraits.find(({ words }) => words.includes(stem)) ?? []).at(-1);
}
