/** Finds the labelled statistics in tidy text, and tells their labels from the same words in a name or a sentence. */
import { trimmed, unwrapped } from "./stat-line-text.ts";

const COUNT = String.raw`(?:no\.|no(?= of| app| enc)|number|#)\s?(?:of\s)?`;

/** The first that matches wins, so "special attacks" and "attack bonus" come before "attacks". */
const LABELS = {
  special: "special(?: (?:attacks?|abilities|qualities))?|sa|sp",
  defense: "special defen[sc]es?|sd|notes|equipment|spells",
  unused: [
    "thac[0o]|attack bonus|ab|bhb|attack/defen[sc]e modes|sv|save(?:s| as)?|saving throws?|magic resistance|mr",
    String.raw`(?:cl|hde|challenge level|level) ?/ ?x\.?p\.?(?: value)?|challenge level|xp(?: value)?|experience`,
    "tt|treasure(?: type)?|hoard class|loot|(?:% ?)?in lair|lair (?:chance|probability)|intelligence|int|senses",
    "climate(?: ?/ ?terrain)?|terrain|frequency|organi[sz]ation|activ(?:ity|e) (?:cycle|time)|diet|psionic ability|init",
  ].join("|"),
  alignment: "alignment|al",
  armor: "a?ac|armou?r class",
  hitDice: "hd|hit dice|hit die",
  hitPoints: "hp|hit points",
  damage: "(?:dmg|damage)(?: ?(?:/|per) ?att(?:acks?)?)?|dam|d",
  attacks: `${COUNT}(?:attacks?|atks?|att?s?)|(?:(?:melee|missile|ranged) )?attacks?(?: forms)?|melee(?=:)|atts?|atks?|at`,
  move: "mv|move(?:ment)?(?: rate)?|speed",
  size: "size|sz",
  morale: "ml|morale",
  appearing: `${COUNT}(?:app(?:earing)?|enc(?:ountered)?)|na`,
};
export type FieldId = keyof typeof LABELS;

const GROUPS = Object.entries(LABELS).map(([id, words]) => `(?<${id}>${words.replace(/ (?!\?)/g, "\\s")})`);
const TOKEN = new RegExp(
  String.raw`[()]|(?<![\p{L}\d'-])(?:${GROUPS.join("|")})(?![\p{L}'])(?:\.(?=\s?[:\d]))?(?<colon> ?[:=])?`,
  "giu",
);

/** Labels that are never ordinary words. */
const JARGON = /^(?:#|%|no\.? |a?ac$|hd$|mv$|att$|atks?$|dmg$|thac|sv$|sz$|ml$|tt$|sa$|sd$|armou?r\sclass|hit\sdice)/i;
/** Labels that open an AD&D block, with no colon on many web pages. */
const OPENING = /^(?:climate|frequency)/i;
const ALIGNMENT = /^\s?(?:[LNC][GNE]?(?![\p{L}'-])|law|neutral|chao|any)/iu;
const NUMBER = /^\s{0,2}[<+-]?\d/;
const ROLL = /^\s?\d\d?[d-]\d/;
const IN_SENTENCE = /\b(?:an?|the|and|or|of|to|has|have|having|with|against|is|are|its|their|as|only)\s$/i;
const LONGEST_VALUE = 120;
/** A longer bracket has probably lost its end. */
const LONGEST_BRACKET = 160;

export interface Field {
  readonly id: FieldId;
  readonly label: string;
  /** Where its label starts. */
  readonly start: number;
  /** Where its label ends. */
  readonly end: number;
  readonly opensLine: boolean;
  /** All up to the next label. */
  readonly text: string;
}

type Label = Omit<Field, "text"> & { readonly hasColon: boolean };

export function isVital({ id }: Pick<Field, "id">): boolean {
  return id === "armor" || id === "hitDice";
}

/** A word in brackets is no label, unless the brackets hold the statistics, as in "Rat (AC 7, HD 1)". Those become semicolons. */
function labelsIn(text: string): { labels: Label[]; opened: string } {
  const [labels, letters]: [Label[], string[]] = [[], text.split("")];
  const open: { at: number; labels: Label[] }[] = [];
  let hasVital = false;
  const release = (held: Label[], ...brackets: number[]): void => {
    labels.push(...held);
    hasVital ||= held.some(isVital);
    for (const at of brackets) letters[at] = ";";
  };
  for (const { 0: token, index: start, groups = {} } of text.matchAll(TOKEN)) {
    const id = Object.keys(LABELS).find((key): key is FieldId => groups[key] !== undefined);
    if (id) {
      const [end, opensLine] = [start + token.length, (text[start - 1] ?? "\n") === "\n"];
      const label = { id, label: groups[id] ?? "", start, end, opensLine, hasColon: Boolean(groups.colon) };
      if (open.length > 0) open.at(-1)?.labels.push(label);
      else release([label]);
    } else if (token === "(") open.push({ at: start, labels: [] });
    else {
      const { at = start, labels: held = [] } = open.pop() ?? {};
      const isStats = held.some(isVital) && (!hasVital || new Set(held.map((each) => each.id)).size > 1);
      if (isStats) release(held, at, start);
      else if (start - at > LONGEST_BRACKET) release(held);
    }
  }
  for (const { at, labels: held } of open) release(held, ...(held.some(isVital) ? [at] : []));
  return { labels: labels.sort((a, b) => a.start - b.start), opened: letters.join("") };
}

/** What stands on either side of a word that may be a label. */
interface Setting {
  readonly before: string;
  readonly after: string;
  readonly opensClause: boolean;
  readonly isNumber: boolean;
}

function settingOf(text: string, { id, start, end }: Label): Setting {
  const [before, after] = [text.slice(Math.max(0, start - 40), start), text.slice(end, end + 12)];
  const isNumber = NUMBER.test(after) || (id === "move" && /^\s?\(\d/.test(after));
  return { before, after, opensClause: /(?:^|\n|[,;:] ?)$/.test(before), isNumber };
}

/** An ordinary word with no colon, such as "move", is a label only among the statistics, and never in a sentence. */
function isWordLabel(text: string, word: Label, previous: Label | undefined): boolean {
  const { before, after, opensClause, isNumber } = settingOf(text, word);
  const isCapital = /^\p{Lu}/u.test(word.label);
  if (!/^\p{Lu}\p{Ll}/u.test(word.label) && /(?:\p{L}{2,12},? ){2}\p{L}{2,12} $/u.test(before)) return false;
  if (!previous) return opensClause ? isNumber || OPENING.test(word.label) : isNumber && isCapital;
  if (word.start - previous.end > LONGEST_VALUE) return false;
  if (isCapital && word.opensLine && previous.opensLine && !text.slice(previous.end, word.start).trim().includes("\n"))
    return true;
  if (/\p{L}(?<!\bft)[.!?]\s|•/u.test(text.slice(previous.end, word.start))) return false;
  if (previous.id === "special" || previous.id === "defense") return isCapital && (isNumber || opensClause);
  if (/^save$/i.test(word.label) && /^ [A-Z]{1,2} ?\d/.test(after)) return true;
  if (isCapital) return isNumber || opensClause || /[\d)\]'"] $/.test(before);
  return isNumber || (opensClause && !/^\s?(?:or|for|vs|versus|to)\b/.test(after));
}

/** `previous` is the last label that was accepted, and `isRepeat` says whether any of them was for the same statistic. */
function isLabel(text: string, word: Label, previous: Label | undefined, isRepeat: boolean): boolean {
  const { id, label, start, hasColon } = word;
  const { before, after, opensClause, isNumber } = settingOf(text, word);
  // "Armor Class: AC 5" has one label.
  if (previous?.id === id && start - previous.end < 2) return false;
  if (id === "alignment" && ALIGNMENT.test(after)) return true;
  // A lone D is also a die, a saving throw, Dexterity and a kind of treasure.
  if (/^d$/i.test(label))
    return (hasColon || /^\s/.test(after)) && (previous?.id === "attacks" || (opensClause && ROLL.test(after)));
  if (/^(?:at|sp|ab)$/i.test(label)) return hasColon || (opensClause && (isNumber || label === "SP"));
  // "Swarm of 2 HD: AC 7" has its colon after the name.
  if (hasColon) return isNumber || opensClause || (previous !== undefined && !isVital(word));
  if (isRepeat && IN_SENTENCE.test(before)) return false;
  if (id === "hitPoints") return isNumber;
  if (JARGON.test(label)) return isNumber || opensClause || (previous !== undefined && !isVital(word));
  return isWordLabel(text, word, previous);
}

/** `heading` is all that comes before the first statistic. */
export function fieldsIn(tidyText: string): { heading: string; fields: Field[] } {
  const { labels, opened: text } = labelsIn(tidyText);
  const kept: Label[] = [];
  const seen = new Set<FieldId>();
  for (const label of labels) {
    if (!isLabel(text, label, kept.at(-1), seen.has(label.id))) continue;
    kept.push(label);
    seen.add(label.id);
  }
  const fields = kept.map((label, place) => ({ ...label, text: text.slice(label.end, kept[place + 1]?.start) }));
  return { heading: text.slice(0, kept[0]?.start), fields };
}

/** A blank line, a bullet, a full stop, or a semicolon before a remark. */
const SENTENCE_END =
  /\n\n|•|(?:(?<!\b(?:ft|vs|no|in))\.\s(?=\p{Lu})|;\s(?=(?:\p{L}{1,20}\s){2}\p{L}))(?![^()]{0,60}\))/u;
/** In a block, a value runs on to the next line only if one of the two lines shows it. */
const LINE_END = /(?<![,/+(&x-]|\b(?:or|and|plus|by))\n(?=\p{Lu})(?![^()]{0,60}\))(?!OR\b)/u;

/** A field's own value, and the description or the next name that follows it. */
export function valueOf({ text, opensLine }: Field): { value: string; after: string } {
  const body = text.trimStart();
  const ends = [body.search(SENTENCE_END), opensLine ? body.search(LINE_END) : -1].filter((at) => at >= 0);
  const end = Math.min(body.length, ...ends);
  return { value: trimmed(unwrapped(body.slice(0, end))), after: body.slice(end) };
}
