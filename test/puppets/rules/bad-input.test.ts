import { expect, test } from "vitest";
import { puppets } from "../../../src/rules.ts";
import { NOT_NUMBERS } from "../../dice/throws.ts";

const d6 = () => 3;
const attempt = { skill: 1, bonus: 1, difficulty: 10, armor: 4 };
const build = { skills: {}, equipment: [] };
const fighter = { id: "a", name: "A", side: "local", initiative: 1 };

test.each([
  ["task", puppets.task, ["skill", "bonus", "difficulty"]],
  ["taskOdds", puppets.taskOdds, ["skill", "bonus", "difficulty"]],
  ["attack", puppets.attack, ["skill", "bonus", "armor"]],
  ["attackOdds", puppets.attackOdds, ["skill", "bonus", "armor"]],
])("%s names the field that is no number", (_, rule, fields) => {
  for (const field of fields)
    for (const bad of NOT_NUMBERS)
      expect(() => rule({ ...attempt, [field]: bad }, d6)).toThrow(`${field} must be a finite number`);
});

test.each([
  ["points", (points) => puppets.equipment("armor", points)],
  ["points", (points) => puppets.profile({ ...build, equipment: [{ kind: "tool", points }] })],
  ["crafting", (crafting) => puppets.profile({ ...build, skills: { crafting } })],
  ["initiative", (initiative) => puppets.order([{ ...fighter, initiative }])],
  ["A die", (shown) => puppets.attack(attempt, () => shown)],
])("a bad value for %s is refused by name", (field, rule) => {
  for (const bad of NOT_NUMBERS) expect(() => rule(bad)).toThrow(`${field} must be a`);
});

test("a readied weapon is given by its index", () => {
  expect(() => puppets.profile({ ...build, readied: "first" })).toThrow("readied must be a whole number");
});

test.each(["laser", "toString"])("the unknown kind, talent or side %s is refused, with the choices", (name) => {
  expect(() => puppets.equipment(name, 1)).toThrow(`"${name}" is no kind of equipment. Use one of rangedSlow`);
  expect(() => puppets.profile({ ...build, talent: name })).toThrow(`"${name}" is no talent. Use one of quickWitted`);
  expect(() => puppets.order([{ ...fighter, side: name }])).toThrow(`"${name}" is no side. Use one of guide`);
});
