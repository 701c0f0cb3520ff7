import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { comparePlaces, inOrder } from "../../src/dice/places.ts";
import { SEEDED, frozen } from "./throws.ts";

const place = fc.record({
  id: fc.string({ maxLength: 3 }),
  name: fc.constantFrom("Thug 2", "Thug 02", "Thug 10", "thug 2", "Åsa", "Zoë", "Zoe\u0308", "刀", ""),
  rank: fc.array(fc.integer({ min: 0, max: 1 }), { minLength: 2, maxLength: 2 }),
});
const places = fc.uniqueArray(place, { selector: ({ id }) => id, maxLength: 8 });
const sorted = (fighters) => inOrder(frozen(fighters), ({ rank }) => rank);

afterEach(() => vi.unstubAllGlobals());

test("P21 R29 the order is total: of any two fighters, exactly one goes first", () => {
  const total = fc.property(places, (fighters) => {
    const order = sorted(fighters);
    for (const [i, a] of order.entries())
      for (const [j, b] of order.entries()) expect(Math.sign(comparePlaces(a, b))).toBe(Math.sign(i - j));
  });
  fc.assert(total, SEEDED);
});

test("P21 R29 the order does not depend on the order that fighters are listed in", () => {
  const twice = places.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  fc.assert(
    fc.property(twice, ([listed, shuffled]) => {
      expect(sorted(shuffled)).toEqual(sorted(listed));
    }),
    SEEDED,
  );
});

test("P21 R29 names sort in English with numbers in numeric order, even on a Swedish client", async () => {
  const { Collator } = Intl;
  class SwedishByDefault extends Collator {
    constructor(locales = "sv", options = {}) {
      super(locales, options);
    }
  }
  vi.stubGlobal("Intl", { Collator: SwedishByDefault });
  vi.resetModules();
  const swedish = await import("../../src/dice/places.ts");
  const fighters = ["Zed", "Thug 10", "Åsa", "bo", "Thug 2"].map((name) => ({ id: name, name }));

  expect(new Intl.Collator().compare("Åsa", "Zed")).toBeGreaterThan(0);
  expect(swedish.inOrder(fighters, () => []).map(({ id }) => id)).toEqual(["Åsa", "bo", "Thug 2", "Thug 10", "Zed"]);
});
