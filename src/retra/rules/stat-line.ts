/** Reads an old-school stat line as a creature (R37). No pattern looks far ahead, so the cost is linear. */
import { sum } from "../../dice/d6.ts";
import type { Weight } from "./fight.ts";

export const MAX_STAT_LINE = 2000;

/** The condition from a converted attack lasts this many rounds. */
export const CONVERTED_ROUNDS = 2;

export interface ConvertedAttack {
  /** Blank where the line gives none. */
  readonly name: string;
  readonly attacks: number;
  readonly hits: number;
  readonly melee: boolean;
  readonly condition: string;
}

/** Whatever is left out, the line did not give. */
export interface Conversion {
  name?: string;
  hitDice?: number;
  armor?: Weight | "none";
  /** The Move rating. */
  move?: number;
  readonly attacks: ConvertedAttack[];
  /** Statistics that Retra has no use for, such as morale. */
  readonly unused: string[];
  readonly unread: string[];
  readonly assumed: Set<"ascending" | "tens" | "damage" | "most">;
}

const LABELS = {
  armor: "a?ac|armou?r class",
  hitDice: "hd|hit dice",
  attacks: "# ?att?|atts?|atks?|(?:no\\.? of )?attacks?|at(?= ?[:\\d]| \\d)",
  damage: "dmg|dam|damage|(?<=[,;] ?)d(?=[: ])",
  move: "mv|move(?:ment)?",
  unused:
    "hp|hit points|thac0|sv|save(?:s| as)?|saving throws?|ml|morale|al|alignment|(?:cl|challenge level)/xp|xp|na|no\\.? appearing|tt|treasure(?: type)?",
  special: "special",
};
const GROUPS = Object.entries(LABELS).map(([id, words]) => `(?<${id}>${words})`);
/** Brackets are matched too, so that a word inside them is no label. */
const LABEL = new RegExp(`\\([^()]{0,80}\\)|(?<![\\p{L}\\d])(?:${GROUPS.join("|")})(?!\\p{L})\\.? ?[:=]?`, "giu");
const OPENING = new RegExp(`\\( ?(?:${LABELS.armor}|${LABELS.hitDice})(?!\\p{L})`, "iu");

const EFFECTS = {
  paralysed: /paraly[sz]\w*/i,
  poisoned: /poison\w*|venom\w*/i,
  asleep: /a?sleep/i,
  blinded: /blind\w*/i,
};
const RANGED = /bow|sling|javelin|dart|rock|boulder|breath|gaze|spit/i;
const DAMAGE = /(?<![\d\w])(?:(\d{0,2})d(\d{1,3})(?: ?([+-]) ?(\d{1,2})(?![\dd]))?|(?:\d{1,2} ?- ?)?(\d{1,3}))(?!\w)/i;
/** How many are met, as in "6 skeletons" or "Skeletons (1d6)". */
const NUMBER_MET = /^\d{1,3}(?= \p{L})|\(\d[\dd+-]{0,6}\)$/u;
const MOST = { hitDice: 30, move: 30, attacks: 10, hits: 30 };

function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[‘’′`]/g, "'")
    .replace(/[“”]|''/g, '"')
    .replace(/[×✕]/g, "x")
    .replace(/\s+/g, " ");
}

function trimmed(text: string): string {
  return /[^ ,;:.](?:.*[^ ,;:.])?/.exec(text)?.[0] ?? "";
}

function leave(list: string[], text: string): void {
  if (/[\p{L}\p{N}]/u.test(text)) list.push(trimmed(text));
}

function capped(made: Conversion, key: keyof typeof MOST, value: number): number {
  if (value > MOST[key]) made.assumed.add("most");
  return Math.min(Math.max(1, value), MOST[key]);
}

/** Each reader takes the start of a value, and returns the rest. Undefined where it can read none of it. */
type Reader = (made: Conversion, value: string) => string | undefined;

const readArmor: Reader = (made, value) => {
  const [all, first, second] = /^(-?\d{1,2})(?!\d)(?: ?[[(/] ?(-?\d{1,2})(?!\d)(?: ?[\])])?)?/.exec(value) ?? [];
  if (!all || made.armor) return undefined;
  const lower = Math.min(Number(first), Number(second ?? first));
  if (lower > 9) made.assumed.add("ascending");
  const descending = lower > 9 ? 19 - lower : lower;
  made.armor = descending > 7 ? "none" : descending > 5 ? "light" : descending > 3 ? "medium" : "heavy";
  return value.slice(all.length);
};

const readHitDice: Reader = (made, value) => {
  const pattern =
    /^(?:1 ?[/⁄] ?\d|(?:1d\d|1-\d|\d) ?(?:hp|hit points?)|(\d{1,3})(?![\d]))((?: ?[+-] ?\d{1,2})?[ *]{0,5}(?:\(\d{1,3} ?hp\))?)/i;
  const [all, whole = "1", extra = ""] = pattern.exec(value) ?? [];
  if (!all || made.hitDice) return undefined;
  made.hitDice = capped(made, "hitDice", Number(whole));
  leave(made.unused, extra);
  return value.slice(all.length);
};

const readMove: Reader = (made, value) => {
  const [all, number, feet] =
    /^(\d{1,3})(?!\d) ?(?:('|ft\.?|feet)|")?(?: ?\(\d{1,3} ?(?:'|ft\.?)?\))?/i.exec(value) ?? [];
  if (!all || made.move) return undefined;
  const isTens = !feet && Number(number) <= 36 && !all.includes("(");
  if (isTens) made.assumed.add("tens");
  made.move = capped(made, "move", Math.round((Number(number) * (isTens ? 10 : 1)) / 12));
  return value.slice(all.length);
};

/** What "1d3 + paralysis" comes to. */
function blowOf(made: Conversion, text: string): Pick<ConvertedAttack, "hits" | "condition"> {
  const [dice = "", count, sides, sign = "+", bonus = "0", flat] = DAMAGE.exec(text) ?? [];
  const [condition = "", effect = ""] = Object.entries(EFFECTS).find(([, word]) => word.test(text)) ?? [];
  leave(
    made.unread,
    text
      .replace(dice, "")
      .replace(effect, "")
      .replace(/^[ +]+/, ""),
  );
  if (!dice && !condition) made.assumed.add("damage");
  const most = flat ? Number(flat) : Number(count || 1) * Number(sides) + Number(sign + bonus);
  return { hits: dice ? capped(made, "hits", Math.ceil(most / 10)) : Number(!condition), condition };
}

/** `damage` is a statistic of its own in B/X, with an entry for each attack or for each kind. */
function readAttacks(made: Conversion, value: string, damage: string): void {
  const parts = value.match(/(?:\([^()]{0,80}\)|(?! or | and )[^,;/[\]])+/gi) ?? [];
  const kinds = parts.flatMap((part) => {
    const text = trimmed(part).replace(/^(?:or|and) /i, "");
    const pattern = /^(?:(\d{1,2})(?![\d]) ?(?:x(?!orn) ?)?)?(\p{L}[\p{L} '-]{0,39})?(?:\(([^()]{0,80})\))?(.*)/iu;
    const [, count, name = "", blow, rest = ""] = pattern.exec(text) ?? [];
    const isRead = Boolean(count || name) && count !== "0" && !/^(?:none|nil)/i.test(name) && !/^\d/.test(rest);
    leave(made.unread, isRead ? rest : text);
    return isRead ? { count: capped(made, "attacks", Number(count ?? 1)), name: name.trim(), blow } : [];
  });
  const listed = damage ? damage.split("/") : [];
  const isEach = listed.length === sum(kinds.map(({ count }) => count));
  const fits =
    kinds.length > 0 && kinds.every(({ blow }) => !blow) && (isEach || [1, kinds.length].includes(listed.length));
  if (!fits) leave(made.unread, damage);
  for (const [place, { count, name, blow }] of kinds.entries()) {
    const own = isEach ? listed.splice(0, count) : [listed[place] ?? listed[0] ?? ""];
    const texts = fits ? own.map(trimmed) : [blow ?? ""];
    for (const text of new Set(texts)) {
      const attacks = texts.length === 1 ? count : texts.filter((each) => each === text).length;
      made.attacks.push({ name, attacks, melee: !RANGED.test(name), ...blowOf(made, text) });
    }
  }
}

const READERS: Record<string, Reader> = { armor: readArmor, hitDice: readHitDice, move: readMove };

function labelsIn(text: string): RegExpExecArray[] {
  return [...text.matchAll(LABEL)].filter(([word]) => !word.startsWith("("));
}

/** Modules often put all the statistics in brackets after the name, as in "Rat (AC 7, HD 1)". */
function unbracketed(text: string): string {
  const start = text.search(OPENING);
  if (start < 0 || labelsIn(text.slice(0, start)).length > 0) return text;
  let [end, depth] = [start + 1, 1];
  for (; end < text.length && depth > 0; end++) depth += Number(text[end] === "(") - Number(text[end] === ")");
  return [text.slice(0, start), text.slice(start + 1, depth > 0 ? end : end - 1), text.slice(end)].join(";");
}

export function readStatLine(line: string): Conversion {
  if (line.length > MAX_STAT_LINE) throw new RangeError(`A stat line has at most ${MAX_STAT_LINE} characters.`);
  const text = unbracketed(tidy(line));
  const made: Conversion = { attacks: [], unused: [], unread: [], assumed: new Set() };
  const labels = labelsIn(text);
  const heading = trimmed(text.slice(0, labels[0]?.index));
  const name = trimmed(heading.replace(NUMBER_MET, ""));
  leave(made.unused, NUMBER_MET.exec(heading)?.[0] ?? "");
  if (name && name.length <= 80) made.name = name;
  else leave(made.unread, name);
  const held: Record<string, string> = {};
  for (const [place, { 0: label, index, groups = {} }] of labels.entries()) {
    const id = Object.keys(groups).find((key) => groups[key]) ?? "";
    const whole = text.slice(index, labels[place + 1]?.index);
    const value = trimmed(whole.slice(label.length));
    if (id === "unused") leave(made.unused, whole);
    else if ((id === "attacks" || id === "damage") && !held[id]) held[id] = value;
    else leave(made.unread, READERS[id]?.(made, value) ?? whole);
  }
  readAttacks(made, held.attacks ?? "", held.damage ?? "");
  return made;
}

/** Splits a list of monsters. One has a single AC and a single HD, so the next begins on the line that repeats either. */
export function splitStatLines(text: string): string[] {
  const monsters: string[][] = [[]];
  let seen = new Set<string>();
  for (const line of text.split(/\r\n?|\n/)) {
    const { name, armor, hitDice } = readStatLine(line);
    const given = [...(armor ? ["armor"] : []), ...(hitDice ? ["hitDice"] : [])];
    if (given.some((id) => seen.has(id))) {
      // In a block, the name has a line of its own above the first statistic.
      const above = monsters.at(-1) ?? [];
      const place = above.findLastIndex((each) => each.trim());
      const isHeading = !name && labelsIn(tidy(above[place] ?? "")).length === 0;
      monsters.push(isHeading ? above.splice(place) : []);
      seen = new Set();
    }
    monsters.at(-1)?.push(line);
    for (const id of given) seen.add(id);
  }
  return monsters.map((lines) => lines.join("\n").trim());
}
