import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../system.json" with { type: "json" };
import { SAMPLES } from "../../table/shared/samples.ts";
import { readJson } from "../../tools/manifest.ts";
import { filesIn, root } from "../../tools/paths.ts";

const sources = filesIn(join(root, "table")).filter((file) => /\.(ts|hbs)$/.test(file));
const code = sources.map((file) => readFileSync(join(root, "table", file), "utf8")).join("\n");
const inCode = [...code.matchAll(/\bsay[( ]\s*"([^"]+)"/g)].map(([, text]) => text);
const inSamples = Object.values(SAMPLES).flatMap(({ title, hint, solo }) => [
  title,
  hint,
  solo?.opening,
  ...(solo ? [...solo.hints, solo.won, solo.lost] : []).flatMap((words) => [words.title, words.text]),
]);
const english = new Set([...inCode, ...inSamples].filter(Boolean));
const markupOf = (text: string) => (text.match(/{\w+}|<[^>]*>/g) ?? []).toSorted();

test.each(manifest.languages.slice(1))("the practice table has its words in $lang, and no others", ({ lang }) => {
  const words = readJson(join(root, `table/lang/${lang}.json`)) as Record<string, string>;
  expect(new Set(Object.keys(words))).toEqual(english);
  for (const text of english) expect(markupOf(words[text]), text).toEqual(markupOf(text));
});

test("no control of the practice table has a label that is only English", () => {
  const before = String.raw`\b(button|iconButton|formGroup|askFor|warn|info)\(\s*|(aria-label"?|placeholder|label)[:=] ?`;
  expect(code.match(new RegExp(`(${before})["\`][A-Z].*`, "g"))).toBeNull();
});
