/** Reads what an attack deals, such as "1d3 + paralysis" (R37). */
import { type Conversion, capped, leave } from "./stat-line-conversion.ts";
import { piecesOf, trimmed } from "./stat-line-text.ts";
import { EFFECTS, conditionIn, isAttackName } from "./stat-line-words.ts";

/** A number followed by one of these is a time, a distance or a chance. */
const NOT_DAMAGE = String.raw`(?![\d%']|d\d| ?(?:rounds?|rds?|turns?|hours?|days?|levels?|f[te])\b)`;
const ROLL = new RegExp(
  String.raw`(?<![\p{L}\d])(?:(\d{0,2})d(\d{1,3})|\d\d? ?- ?(\d{1,3}))${NOT_DAMAGE}(?: ?([+-]) ?(\d\d?)${NOT_DAMAGE})?`,
  "iu",
);
const FLAT = /^(\d{1,3})(?=$| ?[+(]| (?:hp|points?|plus|damage|each)\b)/i;
/** As in "1d4 (x2)" and "6 x 1-6". A larger number after the roll multiplies the damage. */
const TIMES = /\(? ?(?<!\p{L})x ?([2-9])(?!\d) ?\)?|\((\d)x\)|^(\d\d?) ?x ?(?=\d|d\d)/iu;
const BY_WEAPON = /\b(?:or )?(?:by|as|per) weapon(?: type)?(?: ?[+-] ?\d)?|\bor weapon(?: ?[+-] ?\d)?/i;
const FILLER =
  /\b(?:damage|dmg|hp|points?|of|each|all|plus|and|with|per|slashing|piercing|blunt|bludgeoning|crushing)\b|[()+,;]/gi;

export interface Damage {
  /** Undefined where it gives no number. */
  readonly hits: number | undefined;
  readonly condition: string;
  /** How many attacks it is for, if it says. */
  readonly times: number | undefined;
  /** The attack that it names, as in "1d8 bite". */
  readonly name: string;
  /** Whether "or" comes before it. */
  readonly isOther: boolean;
}

function mostOf([, count, sides, top, sign = "+", bonus = "0"]: RegExpExecArray): number {
  return (top ? Number(top) : Number(count || 1) * Number(sides)) + Number(sign + bonus);
}

export function hasRoll(text: string): boolean {
  return ROLL.test(text);
}

export function readDamage(made: Conversion, text: string, isOther = false): Damage {
  const [repeat = "", ...numbers] = TIMES.exec(text) ?? [];
  let rest = trimmed(text.replace(repeat, " "));
  const [roll, flat] = [ROLL.exec(rest), FLAT.exec(rest)];
  const most = roll ? mostOf(roll) : Number(flat?.[1] ?? (/^(?:none|nil|no damage|-)$/i.test(rest) ? 0 : NaN));
  rest = most === 0 && !roll && !flat ? "" : rest.replace((roll ?? flat)?.[0] ?? "", " ");
  // AD&D may give one roll in both ways, as in "2-8 (2d4)".
  const again = ROLL.exec(rest);
  if (again && mostOf(again) === most && rest.includes(`(${again[0]})`)) rest = rest.replace(again[0], " ");
  const condition = conditionIn(rest);
  const isNamedLast = /\+ ?poison \p{L}+$/iu.test(rest);
  for (const [id, word] of Object.entries(EFFECTS)) if (id === condition) rest = rest.replace(word, " ");
  const isByWeapon = BY_WEAPON.test(rest);
  // What follows a plus is an effect, such as "+ swallow", and no name, except in "1d6 + poison sting".
  const parts = rest
    .replace(BY_WEAPON, " ")
    .split(/\+|\bplus\b/i)
    .map(withoutFiller);
  const [own = "", ...riders] = isNamedLast ? parts.filter(Boolean) : parts;
  const isName = /^[\p{L}' -]{1,30}$/u.test(own) && !/drain/i.test(own) && isAttackName(own);
  if (/[\p{L}\d]/u.test(riders.join("") + (isName ? "" : own))) leave(made.unread, text);
  return {
    hits: most > 0 ? capped(made, "hits", Math.ceil(most / 10)) : most <= 0 ? 0 : undefined,
    condition,
    times: repeat ? Number(numbers.join("")) : undefined,
    name: isName ? own : isByWeapon ? "weapon" : "",
    isOther,
  };
}

function withoutFiller(text: string): string {
  return trimmed(text.replace(FILLER, " ").replace(/\s+/g, " "));
}

const FOR_ALL =
  /[,;]? ?\(?\b(?:all|each|both) (?:plus|with|\+|causes?) ?(\p{L}[\p{L} ]{0,40})\)?$|(?:\+|plus) ?(\p{L}{1,20}) \(?(?:on |for )?(?:all|each)\)?$/iu;
/** A slash before a word of time, as in "1d4/round", divides nothing. */
const SEPARATOR = /[,;&]|\/(?! ?(?:r(?:ou)?n?d|turn|day))|\b(?:and|or)\b/gi;

/** Reads a statistic of its own, such as "1d4/1d4/1d8", into one entry for each attack or kind of attack. */
export function readDamageList(made: Conversion, value: string): Damage[] {
  const [ending = "", first, second] = FOR_ALL.exec(value) ?? [];
  const shared = ending ? readDamage(made, first ?? second ?? "").condition : "";
  const list: Damage[] = [];
  for (const { text, isOther } of piecesOf(value.slice(0, value.length - ending.length), SEPARATOR)) {
    const damage = readDamage(made, text, isOther);
    list.push({ ...damage, condition: damage.condition || shared });
  }
  // "1d3/1d3/1d3 + paralysis" may mean the last attack or all of them. Poison is seldom in more than a bite or a sting.
  const last = list.at(-1);
  const isLastOnly = last?.condition && !last.isOther && !last.name && list.length > 1 && !list[0]?.condition;
  if (isLastOnly && last.condition !== "poisoned") made.assumed.add("last");
  return list;
}
