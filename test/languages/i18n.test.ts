import { get } from "es-toolkit/compat";
import { expect, test, vi } from "vitest";
import de from "../../lang/de.json" with { type: "json" };
import en from "../../lang/en.json" with { type: "json" };
import fr from "../../lang/fr.json" with { type: "json" };
import { numberIn } from "../../src/foundry/dom/input.ts";
import { formatNumber, localizeCount, normalizeName, oneDecimal, percent } from "../../src/foundry/i18n.ts";

const pl = { PUPPETS: { wounds: { one: "{count} rana", few: "{count} rany", other: "{count} ran" } } };

function speak(lang: "de" | "en" | "fr" | "pl") {
  const find = (key: string) => get({ de, en, fr, pl }[lang], key);
  const format = (key: string, values) => find(key).replace(/{(\w+)}/g, (_, name) => values[name]);
  vi.stubGlobal("game", { i18n: { lang, has: (key: string) => typeof find(key) === "string", format } });
}

test.each([
  ["en", ["0 wounds", "1 wound", "2 wounds", "5 wounds"]],
  ["fr", ["0 blessure", "1 blessure", "2 blessures", "5 blessures"]],
  ["pl", ["0 ran", "1 rana", "2 rany", "5 ran"]],
] as const)("a count in %s takes the language's plural form, or else `other`", (lang, wanted) => {
  speak(lang);
  expect([0, 1, 2, 5].map((count) => localizeCount("PUPPETS.wounds", count))).toEqual(wanted);
});

test.each([
  ["en", "3300|25,000|1.5|42%|<1%|>99%"],
  ["de", "3300|25.000|1,5|42 %|<1 %|>99 %"],
  ["fr", "3300|25 000|1,5|42 %|<1 %|>99 %"],
] as const)("numbers are written as %s writes them", (lang, wanted) => {
  speak(lang);
  const written = [...[3300, 25_000].map(formatNumber), oneDecimal(1.5), ...[0.42, 0.001, 0.999].map(percent)];
  expect(written.join("|").replace(/\s/g, " ")).toBe(wanted);
});

test.each(["en", "de", "fr"] as const)("no typed number is misread in %s", (lang) => {
  speak(lang);
  const thousands = ["1.000", "1,000", "1 000", "1\u202f000", "1'000", "1’000", "+ 1000"];
  expect(thousands.map(numberIn)).toEqual(thousands.map(() => 1000));
  expect(numberIn(formatNumber(1_234_567))).toBe(1_234_567);
  expect(["2.5", "2,5"].map(numberIn)).toEqual([2.5, lang === "en" ? undefined : 2.5]);
  expect(["2 5", "1.000,5", "1,00,000", "0x10", ""].filter((typed) => numberIn(typed) !== undefined)).toEqual([]);
});

test("a name is found without its language's own letters", () => {
  const pairs = { Łukasz: "lukasz", Işık: "isik", İpek: "ipek", Đặng: "dang", Søren: "soren", Straße: "strasse" };
  expect(Object.keys(pairs).map(normalizeName)).toEqual(Object.values(pairs));
});
