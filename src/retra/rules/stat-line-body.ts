/** Reads a stat line's AC, HD, movement, size and morale (R37). */
import type { Weight } from "./fight.ts";
import { type Conversion, capped, leave } from "./stat-line-conversion.ts";
import { isTurnAndRound } from "./stat-line-family.ts";

/** Each reader takes the start of a value, and returns the rest. Undefined where it can read none of it. */
export type Reader = (made: Conversion, value: string, label: string) => string | undefined;

/** Sets aside the start of some text if `pattern` shows that Retra has no use for it, and returns the rest. */
function skip(made: Conversion, text: string, pattern: RegExp): string {
  const [known = ""] = pattern.exec(text) ?? [];
  leave(made.unused, known);
  return text.slice(known.length);
}

function weightOf(descending: number): Weight | "none" {
  return descending > 7 ? "none" : descending > 5 ? "light" : descending > 3 ? "medium" : "heavy";
}

const SUITS: Readonly<Record<string, number>> = {
  none: 9,
  unarmored: 9,
  unarmoured: 9,
  leather: 7,
  chain: 5,
  plate: 3,
};

/** What it wears, or Basic Fantasy's AC without armor. */
const AC_REMARKS = /^(?: ?\((?:1\d|[\p{L} ,+&]{1,40})\))+/u;

export const readArmor: Reader = (made, value, label) => {
  const [worn, suit = ""] = /^(?:as )?(none|unarmou?red|leather|chain|plate)(?: ?mail)?/i.exec(value) ?? [];
  if (worn) {
    made.armor = weightOf(SUITS[suit.toLowerCase()] ?? 9);
    return value.slice(worn.length);
  }
  const [own, number] = /^(?:AC ?)?(-? ?\d\d?)(?!\d|d\d)/i.exec(value) ?? [];
  if (!own) return undefined;
  const first = Number(number?.replace(" ", ""));
  const [other = "", second] = /^ ?[[(/] ?(-?\d\d?)(?!\d)(?: ?[\])])?/.exec(value.slice(own.length)) ?? [];
  // One AC in both notations adds up to about 19. Any other second number is another AC, such as one without armor.
  const isPair = Math.abs(first + Number(second) - 19.5) < 2 && Math.max(first, Number(second)) > 9;
  const lower = isPair ? Math.min(first, Number(second)) : first;
  if (lower > 10 && made.family !== "bf" && !/^aac/i.test(label)) made.assumed.add("ascending");
  made.armor = weightOf(lower > 9 ? 19 - lower : lower);
  const rest = value.slice(own.length + (isPair ? other.length : 0));
  return skip(made, rest, AC_REMARKS);
};

/** The mean roll of a Hit Die. */
const POINTS_A_DIE = 4.5;

function setHitDice(made: Conversion, dice: number): void {
  made.hitDice = capped(made, "hitDice", Math.round(dice));
  if (dice < 1) made.frail = true;
}

/** For a line with hit points and no HD. Of a list, one for each creature, the first counts. */
export const readHitPoints: Reader = (made, value) => {
  const [all, count, sides] = /^(\d{1,3})(?:d(\d\d?))?/i.exec(value) ?? [];
  if (!all) return undefined;
  made.assumed.add("hitPoints");
  setHitDice(
    made,
    sides && Number(count) > 1 ? Number(count) : sides ? Number(sides) / 8 : (Number(count) + 0.5) / POINTS_A_DIE,
  );
  return skip(made, value.slice(all.length), /^(?:[\d ,x]|\([\dd +-]{1,12}\))+(?:each)?/);
};

const POINTS = /^(?:(\d\d?) ?([d-]) ?)?(\d{1,3})(?: ?[+-] ?\d)? ?(?:hps?|(?:hit )?points?)\b/i;
const DICE = /^(?:(<|less than )?(\d{1,3})(?!\d)(?: ?\/ ?([2-8])\b|d(\d\d?))?)( ?[+-] ?\d\d?(?:d\d|-\d)?(?: ?hp\b)?)?/i;
/** Hit points or an attack bonus in brackets. */
const AFTER_DICE =
  /^(?: ?\((?:(?:hp:? ?)?[\dd ,-]{1,40}(?:hp|hit points)(?: each)?|hp:? ?[\d ,]{1,40}|\+\d\d?|[SML])\))+/i;

export const readHitDice: Reader = (made, value) => {
  const [points, count, joint, last] = POINTS.exec(value) ?? [];
  const most = Number(last) * (joint?.toLowerCase() === "d" ? Number(count) : 1);
  // "HD 2+1 hp" is two dice and a point.
  if (points && (joint || !/[+-]/.test(points))) {
    if (most > 8) made.assumed.add("hitPoints");
    setHitDice(made, most > 8 ? most / (joint ? 8 : POINTS_A_DIE) : most / 8);
    return skip(made, value.slice(points.length), AFTER_DICE);
  }
  const [all, less, whole, part, sides, bonus = ""] = DICE.exec(value) ?? [];
  if (!all) return undefined;
  const [dice, added] = [Number(whole), Number.parseInt(bonus.replace(/ /g, ""))];
  // "3-7" is a range of HD, and "3-1" is three dice less a point. So "1-1" is below one die.
  const isRange = -added > dice;
  const isBelow = dice === 1 && (Boolean(less ?? part) || Number(sides) < 8 || (added < 0 && !isRange));
  setHitDice(made, isBelow ? 0 : dice);
  if (isRange || (part && dice > 1)) leave(made.unread, `HD ${all}`);
  const [, letter] = /^ ?\(([SML])\)/.exec(value.slice(all.length)) ?? [];
  if (letter) readSize(made, letter, "");
  return skip(made, value.slice(all.length), AFTER_DICE);
};

const WAYS = String.raw`(?:fl|sw|br|cl|jp|wb|fly|swim|burrow|climb|glid|web|jump|leap|hop|hover|unarmou?red|human form)(?:\p{L}?ing|e)?\b`;
const PACE = new RegExp(
  String.raw`^(${WAYS}:? ?)?(\()?(\d{1,3})(?![\dd]| ?m\b) ?(''|"|'|ft\b\.?|feet)?(?: ?\(\d{1,3} ?(?:'|ft\.?)?\)|\))?`,
  "iu",
);
/** Other ways to move, such as "/24"" or ", Fl 18 (C)". A second number with nothing to mark it is not one. */
const OTHER_WAYS = new RegExp(
  String.raw`^(?=[ ,;(]{0,3}(?:[/[]|(?:\d{1,3} ?(?:'|ft)? (?:\(\d{1,3}'\) )?)?${WAYS}))(?:${WAYS}|[\d ,;:/()[\]'".]|ft\b|\b(?:[A-E]|MC|AA|[IV]{1,3}|when|in)\b)+`,
  "iu",
);

/** Feet a turn for each unit of a printed move. */
const UNITS = { turn: 1, round: 3, tens: 10 };

function unitOf({ family }: Conversion, pace: number, mark: string): { unit: keyof typeof UNITS; isSure: boolean } {
  const isAdvanced = family === "adnd1" || family === "adnd2";
  if (mark === '"' || mark === "''") return { unit: "tens", isSure: true };
  if (family === "bf") return { unit: "round", isSure: true };
  if (!mark && pace <= 36) return { unit: "tens", isSure: isAdvanced || family === "sw" };
  if (isAdvanced) return { unit: pace % 10 === 0 ? "turn" : "tens", isSure: pace % 10 === 0 && mark !== "" };
  if (pace >= 90) return { unit: "turn", isSure: family !== undefined };
  // Feet a turn come in thirties.
  return { unit: pace % 30 === 0 && family && family !== "foreign" ? "turn" : "round", isSure: false };
}

/** What cannot walk moves in its other way, as in "0 (fly 18)". */
const NO_WALK = new RegExp(String.raw`^0(?:'|"| ?ft\.?)?[ ,;(/]{1,4}(?=${WAYS}:? ?\d|\d)`, "iu");

export const readMove: Reader = (made, given) => {
  const value = given.replace(/^(?:nil|none|immobile)\b/i, "0").replace(NO_WALK, "");
  const [all, way, bracket, number, mark = ""] = PACE.exec(value) ?? [];
  if (!all) return undefined;
  const pace = Number(number);
  const isBoth = made.family !== "bf" && isTurnAndRound(all.slice(way?.length));
  const isRound = bracket && !/"|''/.test(mark);
  const { unit, isSure } =
    isBoth || isRound ? ({ unit: isBoth ? "turn" : "round", isSure: true } as const) : unitOf(made, pace, mark);
  if (!isSure && pace > 0) made.assumed.add(unit);
  made.move = capped(made, "move", Math.round((pace * UNITS[unit]) / 12));
  return skip(made, value.slice(all.length), OTHER_WAYS);
};

/** Each class of size, with its rating and the most feet that it stands. */
const SIZES = [
  { word: /^t(?:iny)?\b/i, rating: 3, feet: 2 },
  { word: /^s(?:mall)?\b/i, rating: 6, feet: 4 },
  { word: /^m(?:edium|an-sized)?\b/i, rating: 10, feet: 7 },
  { word: /^l(?:arge)?\b/i, rating: 16, feet: 12 },
  { word: /^h(?:uge)?\b/i, rating: 22, feet: 25 },
  { word: /^g(?:argantuan)?\b/i, rating: 30, feet: Infinity },
];

export const readSize: Reader = (made, value) => {
  const named = SIZES.find(({ word }) => word.test(value));
  const feet = Number(/(?<![\d/.])(\d{1,3})(?: \d\/\d|\.\d)?\+? ?(?:'(?!')|ft|feet)/i.exec(value)?.[1]);
  const measured = SIZES.find((size) => feet <= size.feet);
  // The first edition has no class above L.
  const isLarger = made.family === "adnd1" && /^L\b/.test(value) && feet > 12;
  const size = isLarger ? measured : (named ?? measured);
  if (!size) return undefined;
  made.size = size.rating;
  return named ? value.replace(named.word, "").replace(/^ ?\([^()]{0,60}\)/, "") : "";
};

/** The Size of a creature whose line gives none. */
export function sizeFor({ hitDice = 1, frail }: Conversion): number {
  return frail ? 6 : Math.min(30, 10 + 2 * Math.max(0, hitDice - 2));
}

/** AD&D's second edition counts morale out of 20, and its first out of 100. */
export const readMorale: Reader = (made, text) => {
  const given = Number(/(?<![\d+])\d{1,3}/.exec(text)?.[0]);
  const scale = given > 20 ? 100 : given > 12 || made.family === "adnd2" ? 20 : 12;
  const hasScore = given > 0 && made.family !== "foreign";
  made.morale = { text, ...(hasScore && { score: Math.min(12, Math.round((given * 12) / scale)) }) };
  return "";
};
