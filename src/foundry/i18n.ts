import type { Reason } from "../dice/reasons.ts";

type Values = Record<string, string | number>;

function asText(values: Values): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)]));
}

/** An interface string, as plain text. */
export function localize(key: string, values?: Values): string {
  return values ? game.i18n.format(key, asText(values)) : game.i18n.localize(key);
}

/** The string under `key.one` or `key.other`, whichever suits the count. */
export function localizeCount(key: string, count: number): string {
  return localize(`${key}.${count === 1 ? "one" : "other"}`, { count });
}

/** What has been said while `refusingOnce` runs. */
let said: Set<string> | undefined;

/** Tells the user why nothing happened. Foundry escapes the values. */
export function refuse(key: string, values: Values = {}): undefined {
  const words = localize(key, values);
  if (!said?.has(words)) ui.notifications?.warn(key, { format: asText(values) });
  said?.add(words);
  return undefined;
}

/** For the same thing done by many: a reason that stops them all is given once. */
export async function refusingOnce(job: () => Promise<void>): Promise<void> {
  said = new Set();
  await job().finally(() => (said = undefined));
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** Rounded, but never to 0% or 100% unless it is certain. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  if (chance < 1 && chance >= 0.995) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

export function formatList(names: readonly string[]): string {
  return game.i18n.getListFormatter().format(names);
}

/** Sorts by name in the user's language, with "Thug 9" before "Thug 10". */
export function byName(a: { readonly name: string }, b: { readonly name: string }): number {
  return a.name.localeCompare(b.name, game.i18n.lang, { numeric: true });
}

/** For comparing names as people type them: letter case, spaces, hyphens, quotes and accents on Latin letters do not count. */
export function normalizeName(text: string): string {
  return String(text)
    .normalize("NFKD")
    .replace(/(\p{Script=Latin})\p{M}+/gu, "$1")
    .replace(/[\s_"“”„-]/g, "")
    .toLowerCase();
}

/** "Weapon +2, Armor +1", from the strings under `key`. */
export function explain(key: string, reasons: readonly Reason[]): string {
  return reasons.map(({ id, amount, label }) => `${label ?? localize(`${key}.${id}`)} ${signed(amount)}`).join(", ");
}
