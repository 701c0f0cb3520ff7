/** Evens out text that was copied from a PDF or a web page, and cuts it into pieces. */

/** Tables, Markdown and footnotes leave marks that mean nothing here. */
const PLAIN: readonly (readonly [RegExp, string])[] = [
  [/[\n\v\f\r\u0085\u2028\u2029]/, "\n"],
  [/\p{Cf}/u, ""],
  [/[\s|*_†‡]/, " "],
  [/[\p{Pd}−]/u, "-"],
  [/[‘’′`´]/, "'"],
  [/[“”″]/, '"'],
  [/[×✕]/, "x"],
  [/[▶►▸▷•●■◆]/, "•"],
];

function plain(piece: string): string {
  const known = PLAIN.find(([pattern]) => pattern.test(piece));
  if (known) return known[1];
  // A space keeps 5½ from becoming 51/2.
  return piece
    .normalize("NFKC")
    .replace(/^(?=\d⁄)/, " ")
    .replace("⁄", "/");
}

export interface Tidy {
  /** Has no two spaces together, none beside a line break, and at most one blank line at a time. */
  readonly text: string;
  /** For each place in `text`, the place in the original that it came from. */
  readonly origins: readonly number[];
}

export function tidy(original: string): Tidy {
  const [letters, origins]: [string[], number[]] = [[], []];
  for (const { 0: piece, index } of original.matchAll(/\r\n|\P{M}\p{M}{0,4}|\p{M}/gu)) {
    // Some PDFs give Ê for the mark of feet.
    const isFoot = piece === "Ê" && /\d/.test(letters.at(-1) ?? "");
    for (const letter of (isFoot ? "'" : /^[a-z\d]$/i.test(piece) ? piece : plain(piece)).split("")) {
      if (letter === "\n" && letters.at(-1) === " ")
        [letters.length, origins.length] = [letters.length - 1, letters.length - 1];
      const last = letters.at(-1) ?? "\n";
      const isSpare = letter === " " ? /\s/.test(last) : letter === "\n" && last === "\n" && letters.at(-2) === "\n";
      if (isSpare) continue;
      letters.push(letter);
      origins.push(index);
    }
  }
  return { text: letters.join(""), origins };
}

/** Without the spaces and punctuation at either end. */
export function trimmed(text: string): string {
  return /[^\s,;:.•](?:.*[^\s,;:.•])?/s.exec(text)?.[0] ?? "";
}

/** On one line, with the words that a line break divided joined again. */
export function unwrapped(text: string): string {
  return text.replace(/(?<=\p{L}) ?-\n(?=\p{Ll})/gu, "").replace(/\s+/g, " ");
}

export interface Piece {
  readonly text: string;
  /** Whether "or" comes before it. */
  readonly isOther: boolean;
}

/** Cuts a list at each match of `separator` that is outside round brackets. The pattern needs the `g` flag. */
export function piecesOf(list: string, separator: RegExp): Piece[] {
  let depth = 0;
  const outside = list.replace(/[^]/g, (letter) => {
    if (letter === ")") depth = Math.max(0, depth - 1);
    const shown = depth > 0 ? "~" : letter;
    if (letter === "(") depth++;
    return shown;
  });
  const pieces: Piece[] = [];
  let [start, isOther] = [0, false];
  for (const cut of [...outside.matchAll(separator), undefined]) {
    const text = trimmed(list.slice(start, cut?.index));
    if (text) pieces.push({ text, isOther });
    isOther = (isOther && !text) || /or/i.test(cut?.[0] ?? "");
    start = cut ? cut.index + cut[0].length : start;
  }
  return pieces;
}

/** Groups a list into its alternatives: "claw, bite or breath" has two. */
export function alternativesOf<T extends { readonly isOther: boolean }>(pieces: readonly T[]): T[][] {
  const groups: T[][] = [];
  for (const piece of pieces) {
    if (piece.isOther || groups.length === 0) groups.push([]);
    groups.at(-1)?.push(piece);
  }
  return groups;
}
