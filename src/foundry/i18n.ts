import { memoize } from "es-toolkit";
import type { Reason } from "../dice/reasons.ts";

type Values = Record<string, string | number>;

/** The formatters of a language. They are cached, since making one takes far longer than using it. */
const formatsOf = memoize((lang: string) => ({
  plural: new Intl.PluralRules(lang),
  number: new Intl.NumberFormat(lang, { useGrouping: "min2" }),
  decimal: new Intl.NumberFormat(lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  percent: new Intl.NumberFormat(lang, { style: "percent" }),
}));

/** Thousands are grouped from 10,000 up, as the user's language groups them. */
export function formatNumber(number: number): string {
  // Adding 0 turns −0, which would keep its sign, into 0.
  return formatsOf(game.i18n.lang).number.format(number + 0);
}

export function oneDecimal(number: number): string {
  return formatsOf(game.i18n.lang).decimal.format(number);
}

function asText(values: Values): Record<string, string> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "number" ? formatNumber(value) : String(value),
    ]),
  );
}

/** An interface string, as plain text. */
export function localize(key: string, values?: Values): string {
  return values ? game.i18n.format(key, asText(values)) : game.i18n.localize(key);
}

/** `key.one`, `key.few` or whichever form the user's language has for a count. `key.other` stands in for any that it lacks. */
export function pluralKey(key: string, count: number): string {
  const form = `${key}.${formatsOf(game.i18n.lang).plural.select(count)}`;
  return game.i18n.has(form) ? form : `${key}.other`;
}

/** The plural form under `key` that suits the count. */
export function localizeCount(key: string, count: number, values: Values = {}): string {
  return localize(pluralKey(key, count), { count, ...values });
}

/** Tells the user why nothing happened. Foundry escapes the values. */
export function refuse(key: string, values: Values = {}): undefined {
  ui.notifications?.warn(key, { format: asText(values) });

  return undefined;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** A chance as a whole percentage. Only a certainty reads 0% or 100%: a near one reads "<1%" or ">99%". */
export function percent(chance: number): string {
  // A full space before the sign would be as wide as a digit in a typewriter face, so it is a narrow one.
  const format = (share: number): string => formatsOf(game.i18n.lang).percent.format(share).replace("\u00a0", "\u202f");
  if (chance > 0 && chance < 0.005) return `<${format(0.01)}`;
  if (chance < 1 && chance >= 0.995) return `>${format(0.99)}`;
  return format(Math.round(Math.abs(chance) * 100) / 100);
}

export function formatList(names: readonly string[]): string {
  return game.i18n.getListFormatter().format(names);
}

/** A list of facts, which in English has commas and no "and". */
export function formatSeries(parts: readonly string[]): string {
  return game.i18n.getListFormatter({ type: "unit", style: "short" }).format(parts);
}

/** Sorts by name in the user's language, with "Thug 9" before "Thug 10". */
export function byName(a: { readonly name: string }, b: { readonly name: string }): number {
  return a.name.localeCompare(b.name, game.i18n.lang, { numeric: true });
}

/** Letters with a stroke, which Unicode does not take apart into a letter and an accent. */
const STROKED: Readonly<Record<string, string>> = { ł: "l", đ: "d", ø: "o" };

/** For comparing names as people type them: letter case, spaces, hyphens, quotes and accents on Latin letters do not count. */
export function normalizeName(text: string): string {
  // By way of capitals, Turkish ı meets i, and ß meets ss.
  return String(text)
    .normalize("NFKD")
    .replace(/(\p{Script=Latin})\p{M}+/gu, "$1")
    .replace(/[\s_"“”„«»-]/g, "")
    .toUpperCase()
    .toLowerCase()
    .replace(/[łđø]/g, (letter) => STROKED[letter] ?? letter);
}

/** "Weapon +2, Armor +1", from the strings under `key`. */
export function explain(key: string, reasons: readonly Reason[]): string {
  return formatSeries(reasons.map(({ id, amount, label }) => `${label ?? localize(`${key}.${id}`)} ${signed(amount)}`));
}
