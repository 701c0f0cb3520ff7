/** Reads a stat line's attacks as weapons, and gives each its damage (R37). */
import { sum } from "../../dice/d6.ts";
import { type Conversion, type ConvertedAttack, capped, leave } from "./stat-line-conversion.ts";
import { type Damage, hasRoll, readDamage, readDamageList } from "./stat-line-damage.ts";
import { alternativesOf, piecesOf, trimmed } from "./stat-line-text.ts";
import { conditionIn, isSameName, natureOf } from "./stat-line-words.ts";

/** A creature gets no more weapons than this. */
const MOST_WEAPONS = 12;

/** One kind of attack, such as "2 claws". */
interface Kind {
  readonly name: string;
  readonly count: number;
  readonly isOther: boolean;
  readonly damage?: Damage | undefined;
  /** A condition that follows its name, as in "1 bite + poison". */
  readonly condition?: string;
}

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
const NUMBER_WORD = new RegExp(String.raw`\b(?:${NUMBERS.join("|")})(?= (?!hand))`, "gi");
/** Some books put nothing between two attacks, as in "2 claws (1d3) 1 beak (2d4)". */
const SEPARATOR =
  /[,;&/[\]]|\b(?:and|or)\b|(?<=\)) (?=\d\d? \p{L})|(?<=[\p{L})] ?)\+(?= ?\d\d? (?!melee|ranged|to )\p{L})/giu;
const KIND =
  /^(?:(\d\d?)((?: ?(?:-|to|d) ?\d\d?)(?= ?x| \p{L}{3}|$))?(?![\d-]|d\d) ?(?:x(?!\p{L}) ?)?)?(?:\+\d )?((?:(?!\bx ?\d|\bd\d|\bplus\b)[\p{L} '-]){0,40})(.*)/iu;
const TO_HIT = /^ ?\(?[+-]\d\d?(?: to hit)?(?:\)|(?= ?\()|$)|(?<=\()[+-]\d\d?(?: to hit)?[,;]/;

function kindsIn(made: Conversion, value: string): Kind[] {
  return piecesOf(value, SEPARATOR).flatMap(({ text, isOther }) => {
    const [, number, range, words = "", after = ""] = KIND.exec(text) ?? [];
    const name = trimmed(words).replace(/^(?:by|an?) /i, "");
    if (number === "0" || /^(?:none|nil|-)$/i.test(name)) return [];
    const rest = after.replace(TO_HIT, "");
    const isRead = (number || name || hasRoll(rest)) && !/^(?:see|special|varies)\b/i.test(name);
    if (!isRead || range) leave(made.unread, text);
    if (!isRead) return [];
    const damage = /[\p{L}\d]/u.test(rest)
      ? readDamage(
          made,
          trimmed(rest)
            .replace(/^\(([^()]*)\)/, "$1 ")
            .trim(),
        )
      : undefined;
    const [count, condition] = [Number(number ?? 1) * (damage?.times ?? 1), damage?.condition || conditionIn(name)];
    // "1 bite + poison" and "bow x2" leave the roll to the damage's own statistic.
    return { name, count, isOther, condition, damage: damage?.hits === undefined ? undefined : damage };
  });
}

function totalOf(kinds: readonly Kind[]): number {
  return sum(kinds.map(({ count }) => count));
}

/** Labyrinth Lord gives the number first and the names after it, as in "3 (2 claws, bite)". */
function readKinds(made: Conversion, given: string): Kind[] {
  const value = given.replace(NUMBER_WORD, (word) => String(NUMBERS.indexOf(word.toLowerCase()) + 1));
  if (/^[35] ?\/ ?2$/.test(value)) {
    leave(made.unread, value);
    return [{ name: "", count: Math.floor(Number.parseInt(value) / 2), isOther: false }];
  }
  const [, numbers, bracketed, listed] = /^(\d\d?(?: or \d\d?)*) ?(?:\(([^()]+)\)|: ?(.+))$/i.exec(value) ?? [];
  const names = bracketed ?? listed;
  if (!numbers || !names || hasRoll(names) || !/\p{L}{3}/u.test(names)) return kindsIn(made, value);
  const counts = numbers.split(/ or /i).map(Number);
  const kinds = kindsIn(made, names);
  const fits = (each: Kind[]): boolean => [each, ...alternativesOf(each)].some((group) => totalOf(group) === counts[0]);
  const paired = kinds.map((kind) => (kind.count === 1 && /s$/i.test(kind.name) ? { ...kind, count: 2 } : kind));
  const alone = kinds.map((kind, place) =>
    place === 0 && kind.count === 1 ? { ...kind, count: counts[0] ?? 1 } : kind,
  );
  const fitting = [kinds, paired, ...(alternativesOf(kinds)[0]?.length === 1 ? [alone] : [])].find(fits);
  if (!fitting) made.assumed.add("pairing");
  return fitting ?? kinds;
}

/** An entry for each attack, so that "1d4 (x2)" is two. */
function spread(list: readonly Damage[]): Damage[] {
  return list.flatMap((damage) => Array.from({ length: Math.min(damage.times ?? 1, 20) }, () => damage));
}

/** Where the attacks are only counted, as in AD&D, the damage tells them apart. */
function fromDamage(made: Conversion, counts: readonly number[], list: readonly Damage[]): Kind[] {
  const [first, second] = list;
  // "1d6 or by weapon" is one attack.
  const isOne = list.length === 2 && second?.isOther && second.name === "weapon" && second.hits === undefined;
  const groups =
    isOne && first && (counts[0] ?? 1) === 1 ? [[{ ...first, name: first.name || "weapon" }]] : alternativesOf(list);
  return groups.flatMap((group, place) => {
    const entries = spread(group);
    const count =
      (counts.length === groups.length ? counts[place] : place === 0 ? counts[0] : undefined) ?? entries.length;
    const isShared = entries.length === 1 && groups.length <= counts.length;
    if (!isShared && counts.length > 0 && !counts.includes(entries.length)) made.assumed.add("pairing");
    if (counts.length > groups.length) made.assumed.add("pairing");
    return entries.map((damage, at) => ({ name: damage.name, count: isShared ? count : 1, isOther: at === 0, damage }));
  });
}

/** Undefined where the two lists do not match by name, by attack, by kind or by alternative. */
function matched(kinds: readonly Kind[], list: readonly Damage[]): Kind[] | undefined {
  const named = kinds.map((kind) => ({ ...kind, damage: list.find(({ name }) => isSameName(name, kind.name)) }));
  if (named.every(({ damage }) => damage) && list.length <= kinds.length) return named;
  const isFor = ({ name }: Damage, kind: Kind): boolean =>
    !name || isSameName(name, kind.name) || !kinds.some((other) => isSameName(name, other.name));
  const entries = spread(list);
  const single =
    totalOf(kinds) === entries.length &&
    kinds.flatMap((kind) =>
      Array.from({ length: kind.count }, (_, at) => ({ ...kind, count: 1, isOther: kind.isOther && at === 0 })),
    );
  for (const [each, damages] of [
    [single || [], entries],
    [kinds, list],
  ] as const) {
    const isInStep =
      each.length === damages.length &&
      each.every((kind, at) => damages[at] && isFor(damages[at], kind) && (kind.isOther || !damages[at].isOther));
    if (isInStep) return each.map((kind, at) => ({ ...kind, damage: damages[at] }));
  }
  const [options, choices] = [alternativesOf(kinds), alternativesOf(list)];
  if (options.length < 2 || options.length !== choices.length) return undefined;
  const parts = options.map((option, at) => matched(option, choices[at] ?? []));
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

function withDamage(made: Conversion, kinds: readonly Kind[], list: readonly Damage[]): readonly Kind[] {
  if (list.length === 0) return kinds;
  if (kinds.every(({ name }) => !name))
    return fromDamage(
      made,
      kinds.map(({ count }) => count),
      list,
    );
  // "Or by weapon" only says that another weapon would deal its own damage.
  const rolled = list.filter(({ isOther, name, hits }) => !(isOther && name === "weapon" && hits === undefined));
  const found = matched(kinds, rolled) ?? matched(kinds, list);
  if (found) return found;
  made.assumed.add("pairing");
  return kinds.map((kind, at) => {
    const damage = list.find(({ name }) => isSameName(name, kind.name)) ?? list[at] ?? list.at(-1);
    return { ...kind, damage };
  });
}

function weaponOf(made: Conversion, kind: Kind): ConvertedAttack {
  const { damage, count } = kind;
  const isGeneral = /^(?:weapons?|attacks?)?$/i.test(kind.name);
  const name = (isGeneral && damage?.name) || kind.name;
  const condition = damage?.condition || kind.condition || "";
  const nature = natureOf(name);
  const other = damage?.name ?? "";
  if (other !== "weapon" && !name.split(" ").some((word) => isSameName(word, other))) leave(made.unread, other);
  if (!nature && !/^(?:attacks?)?$/i.test(name)) made.assumed.add("kind");
  if (damage?.hits === undefined && !condition) made.assumed.add("damage");
  return { name, attacks: count, hits: damage?.hits ?? Number(!condition), melee: true, condition, ...nature };
}

/** Some lines give a list of damage among the attacks, as in "3 (1d3/1d3/1d8)", or in their place. */
function parted(attacks: string, damage: string): [attacks: string, damage: string] {
  if (damage) return [attacks.replace(/^(\d) ?\((\d)\)$/, "$1 or $2"), damage];
  const [, count, inside, list = inside ?? ""] = /^(\d\d?)(?: ?\(([^()]+)\)| (\d{0,2}d\d[^()]*))$/.exec(attacks) ?? [];
  if (count && hasRoll(list)) return [count, list];
  return /^\d{0,2}d\d/.test(attacks) && !attacks.includes("(") ? ["", attacks] : [attacks, ""];
}

/** Damage is a statistic of its own in most families. Attacks that come out alike are one weapon. */
export function readAttacks(made: Conversion, givenAttacks: string, givenDamage: string): void {
  const [attacks, damage] = parted(givenAttacks, givenDamage);
  // Another game's attacks are often sentences, of which only the names that are known make sense.
  const all = readKinds(made, attacks).filter(({ name }) => made.family !== "foreign" || !name || natureOf(name));
  const kinds = all.slice(0, MOST_WEAPONS);
  const hasOwn = kinds.some((kind) => kind.damage);
  if (hasOwn) leave(made.unread, damage);
  const list = hasOwn || /^(?:none|nil|0|-)$/i.test(attacks) ? [] : readDamageList(made, damage);
  const weapons = new Map<string, ConvertedAttack>();
  for (const group of alternativesOf(withDamage(made, kinds, list.slice(0, MOST_WEAPONS * 2)))) {
    const counts = new Map<string, number>();
    for (const weapon of group.map((kind) => weaponOf(made, kind))) {
      const key = [weapon.name.toLowerCase(), weapon.hits, weapon.condition].join();
      counts.set(key, (counts.get(key) ?? 0) + weapon.attacks);
      const count = Math.max(counts.get(key) ?? 1, weapons.get(key)?.attacks ?? 1);
      weapons.set(key, { ...weapon, attacks: capped(made, "attacks", count) });
    }
  }
  if (Math.max(all.length, weapons.size, list.length / 2) > MOST_WEAPONS) made.assumed.add("most");
  made.attacks.push(...[...weapons.values()].slice(0, MOST_WEAPONS));
}

/** Words that make a special ability a defense, or something other than a blow. */
const NO_BLOW =
  /immun|resist|unaffected|\bvs|versus|neutrali[sz]e|detect|breath|gaze|gas|cloud|spit|spray|\bray|spore|skin/i;

/** AD&D lists paralysis and poison apart from the attacks. Paralysis is taken to be in every blow, and poison in the last. */
export function readSpecial(made: Conversion, special: string): void {
  for (const { text } of piecesOf(special, /[,;&]|\band\b/gi).slice(0, MOST_WEAPONS)) {
    const words = trimmed(text.split("(")[0] ?? "").split(" ");
    const isBlow = words.length <= 4 && /paraly|poison|venom/i.test(text) && !NO_BLOW.test(text);
    const condition = isBlow ? conditionIn(text) : "";
    if (!condition || made.attacks.some((attack) => attack.condition === condition)) continue;
    const free = made.attacks.filter((attack) => attack.melee && !attack.condition);
    const named = free.filter((attack) => words.some((word) => isSameName(attack.name, word)));
    for (const attack of named.length > 0 ? named : condition === "paralysed" ? free : free.slice(-1)) {
      made.attacks[made.attacks.indexOf(attack)] = { ...attack, condition };
      made.assumed.add("special");
    }
  }
}
