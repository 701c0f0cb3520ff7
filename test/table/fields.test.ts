import { expect, test } from "vitest";
import { ArrayField, NumberField, SchemaField, StringField } from "../../table/seat/data/fields.ts";
import { DataModel } from "../../table/seat/data/model.ts";

class Pouch extends DataModel {
  static override defineSchema() {
    return {
      coins: new SchemaField({
        value: new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 9, initial: 3 }),
        metal: new StringField({ required: true, choices: ["gold", "tin"], initial: "tin" }),
      }),
      marks: new ArrayField(new NumberField()),
    };
  }
}

test("toObject(false) gives prepared values, and toObject() stored ones", () => {
  const pouch = Object.assign(new Pouch({ marks: [1] }), { marks: [2] });
  expect(pouch.toObject(false)).toEqual({ coins: { value: 3, metal: "tin" }, marks: [2] });
  expect(pouch.toObject().marks).toEqual([1]);
});

test("text is trimmed unless its field says not to", () => {
  expect([new StringField().clean(" a "), new StringField({ trim: false }).clean(" a ")]).toEqual(["a", " a "]);
});

test("new data gets its defaults and loses unknown keys", () => {
  expect(new Pouch({ "coins.shape": "round", lining: "silk" }).toObject()).toEqual({
    coins: { value: 3, metal: "tin" },
    marks: [],
  });
});

test.each([
  ["7", 7],
  [-3, 0],
  [2.5, 3],
  [1e9, 9],
  [null, 3],
])("the number %j is stored as %i", (given, stored) => {
  expect(new Pouch({ coins: { value: given } }).toObject().coins).toEqual({ value: stored, metal: "tin" });
});

test.each([
  [{ "coins.value": "abc" }, "coins.value: must be a finite number"],
  [{ "coins.metal": "lead" }, "coins.metal: lead is not a valid choice"],
  [{ marks: [1, NaN] }, "marks.1: must be a finite number"],
])("the update %j is refused whole", (changes, why) => {
  const pouch = new Pouch();
  expect(() => pouch.updateSource({ marks: [5], ...changes })).toThrow(why);
  expect(pouch.toObject()).toEqual(new Pouch().toObject());
});

test("an update returns only what differs, and replaces an array whole", () => {
  const pouch = new Pouch({ marks: [1, 2, 3] });
  expect(pouch.updateSource({ coins: { value: "3", metal: "gold" }, marks: [4] })).toEqual({
    coins: { metal: "gold" },
    marks: [4],
  });
  expect(pouch.updateSource({ "coins.metal": " gold " })).toEqual({});
});

test("a subclass's instance field overwrites its data, as in Foundry", () => {
  class Careless extends Pouch {
    marks = undefined;
  }
  expect([new Pouch({ marks: [1] }), new Careless({ marks: [1] })].map(({ marks }) => marks)).toEqual([[1], undefined]);
});
