import { describe, expect, test } from "vitest";
import { KINDS } from "../../src/puppets/rules/equipment.ts";
import { CONDITIONS, attackOdds } from "../../src/puppets/rules/index.ts";
import { SKILLS } from "../../src/puppets/rules/skills.ts";
import { TALENT_IDS } from "../../src/puppets/rules/talents.ts";
import { documentsOf, fighterFrom } from "./compiled.ts";

const { profileOf } = await import("../../src/puppets/models/loadout.ts");

const VENUES = ["chicago", "cretaceous", "war", "montana"];
const equipment = documentsOf("puppets-equipment");
const locals = documentsOf("puppets-locals");
const puppets = documentsOf("puppets-ready-made");
const ofType = (actor, wanted) => actor.items.filter(({ type }) => type === wanted).map(({ system }) => system);
const venueOf = ({ flags }) => flags["time-puppets"].venue;

test.each(puppets)("P45 the notes of $name name no luggage, which changes with the venue", ({ items, system }) => {
  const nouns = items
    .filter(({ type }) => type === "equipment")
    .map(({ name }) => name.split(" with ")[0].split(" ").at(-1));
  expect(nouns.length).toBeGreaterThan(3);
  expect(nouns.filter((noun) => new RegExp(`\\b${noun}\\b`, "i").test(system.notes))).toEqual([]);
});

describe("the compendia", () => {
  test("P5, P10 hold each skill and talent, under the name that the system gives it", () => {
    const named = (pack, key) => new Map(documentsOf(pack).map(({ name, system }) => [system[key], name]));
    const strings = (group, ids) => new Map(ids.map((id) => [id, game.i18n.localize(`PUPPETS.${group}.${id}`)]));
    expect(named("puppets-skills", "skill")).toEqual(strings("skills", SKILLS));
    expect(named("puppets-talents", "talent")).toEqual(strings("talents", TALENT_IDS));
  });

  test("P42 name only standard conditions on their weapons", () => {
    const items = [...equipment, ...[...locals, ...puppets].flatMap((actor) => actor.items)];
    const given = new Set(items.flatMap(({ system }) => system.gives?.condition || []));
    expect([...given]).toContain("burning");
    expect([...given].filter((id) => !(id in CONDITIONS.standard))).toEqual([]);
  });

  test.each(VENUES)("P8 offer every kind of equipment in %s, at a price that any puppet may pay", (venue) => {
    const offered = equipment.filter((item) => venueOf(item) === venue).map(({ system }) => system);
    expect(offered.length).toBeGreaterThanOrEqual(9);
    expect(new Set(offered.map(({ kind }) => kind))).toEqual(new Set(KINDS));
    expect(offered.filter(({ points }) => points < 1 || points > 4)).toEqual([]);
  });

  test("give all equipment a known venue", () => {
    expect(new Set(equipment.map(venueOf))).toEqual(new Set(VENUES));
  });

  test("hold at least six locals for each venue", () => {
    const folders = [...new Set(locals.map(({ folder }) => folder))];
    expect(folders).toHaveLength(VENUES.length);
    for (const id of folders) expect(locals.filter(({ folder }) => folder === id).length).toBeGreaterThanOrEqual(6);
  });

  test("P30 a master's machete wounds the Sherman tank only on double sixes", () => {
    const { armor } = profileOf(fighterFrom(locals.find(({ name }) => name === "Sherman tank")));
    const machete = equipment.find(({ name }) => name === "Machete");
    const { bonus } = fighterFrom(machete).numbers;
    expect(attackOdds({ skill: 4, bonus, armor }).map((chance) => Math.round(chance * 36))).toEqual([35, 1, 0, 0]);
  });
});

describe("the ready-made puppets", () => {
  test("P10 have one talent each, and every talent among them", () => {
    expect(puppets.map((puppet) => ofType(puppet, "talent").length)).toEqual([1, 1, 1, 1, 1]);
    expect(new Set(puppets.map((puppet) => ofType(puppet, "talent")[0].talent))).toEqual(new Set(TALENT_IDS));
  });

  test.each(puppets)("P4, P8, P11 $name is legal, spends every point and has all eight skills", (puppet) => {
    const { problems, budgets } = profileOf(fighterFrom(puppet));
    expect(problems).toEqual([]);
    for (const { spent, points } of Object.values(budgets)) expect(spent).toBe(points);
    const skills = puppet.items.filter(({ type }) => type === "skill").toSorted((a, b) => a.sort - b.sort);
    expect(skills.map(({ system }) => system.skill)).toEqual(SKILLS);
  });
});
