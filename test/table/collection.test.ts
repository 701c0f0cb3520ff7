import { expect, test } from "vitest";
import { Collection } from "../../table/seat/collection.ts";

const coins = new Collection<{ name: string; worth: number }>();
coins.set("a", { name: "Penny", worth: 1 });
coins.set("b", { name: "Dime", worth: 10 });

test("a strict look-up throws where a plain one gives undefined", () => {
  expect([coins.get("c"), coins.getName("Groat")]).toEqual([undefined, undefined]);
  expect(() => coins.get("c", { strict: true })).toThrow(/nothing with the id c/);
  expect(() => coins.getName("Groat", { strict: true })).toThrow(/nothing with the name Groat/);
});

test("a collection is walked and serialised by its values", () => {
  const names: string[] = [];
  coins.forEach(({ name }) => names.push(name));
  expect(names).toEqual(["Penny", "Dime"]);
  expect([...coins.keys()]).toEqual(["a", "b"]);
  expect(coins.every(({ worth }) => worth > 1)).toBe(false);
  expect(coins.reduce((total, { worth }) => total + worth, 0)).toBe(11);
  expect(JSON.parse(JSON.stringify(coins))).toEqual(coins.contents);
});
