import fc from "fast-check";
import { expect, test } from "vitest";
import { retra } from "../../../src/rules.ts";
import { SEEDED } from "../../dice/throws.ts";

test.each(["10/4", " 10 / 4 ", "10\u00a0/\t4\r\n", "１０／４", "１０　/　4", "010/04"])(
  "R8 %j reads as 10/4",
  (text) => {
    expect(retra.parseTrait(text)).toEqual({ ok: true, trait: { rating: 10, limit: 4 } });
  },
);

test.each(
  Object.entries({
    empty: ["", " \n"],
    format: ["10", "10/", "/4", "10/4/2", "1 0/4", "-3/4", "2.5/4", "1e1/4", "ten/four", "10²/4", "1½", "½"],
    rating: ["0/4", "100/4"],
    limit: ["10/0", "10/7", "4/10"],
  }).flatMap(([error, texts]) => texts.map((text) => [text, error])),
)("R8 %j is refused as %s", (text, error) => {
  expect(retra.parseTrait(text)).toEqual({ ok: false, error });
});

test("R12 any trait that the referee may set reads back as it was written", () => {
  for (let rating = 1; rating <= retra.MAX_RATING; rating++)
    for (let limit = 1; limit <= 6; limit++)
      expect(retra.parseTrait(retra.formatTrait({ rating, limit })).trait).toEqual({ rating, limit });
});

test("R8 any text gives a trait within bounds or a named error", () => {
  const nearly = fc.string({ unit: fc.constantFrom(..."01469４//／ -.e\n".split("")), maxLength: 5 });
  const answered = fc.property(fc.oneof(nearly, fc.string({ unit: "binary" })), (text) => {
    const result = retra.parseTrait(text);
    if (result.ok) expect(retra.formatTrait(result.trait)).toMatch(/^[1-9]\d?\/[1-6]$/);
    else expect(retra.TRAIT_ERRORS).toContain(result.error);
  });
  fc.assert(answered, { ...SEEDED, numRuns: 5000 });
});

test("R8 a million pasted characters are answered too", () => {
  const [nines, spaces, accents] = ["9", " ", "\u0301\u0316"].map((text) => text.repeat(1e6));
  const texts = [`${nines}/4`, `${nines}x`, `1${spaces}x`, `1/${spaces}x`, `1${accents}`];
  expect(texts.map((text) => retra.parseTrait(text).error)).toEqual(["rating", ...Array(4).fill("format")]);
});
