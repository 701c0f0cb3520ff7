import { describe, expect, test } from "vitest";
import { KINDS } from "../../src/puppets/rules/equipment.ts";
import { CONDITIONS, attackOdds, taskOdds } from "../../src/puppets/rules/index.ts";
import { SKILLS } from "../../src/puppets/rules/skills.ts";
import { DIFFICULTIES } from "../../src/puppets/rules/task.ts";
import { TALENT_IDS } from "../../src/puppets/rules/talents.ts";
import { documentsOf, fighterFrom } from "./compiled.ts";
import { adventure, figuresFor, printedFor } from "./fights.ts";

const { profileOf } = await import("../../src/puppets/models/loadout.ts");

const VENUES = ["chicago", "cretaceous", "war", "montana"];
const equipment = documentsOf("puppets-equipment");
const locals = documentsOf("puppets-locals");
const puppets = documentsOf("puppets-ready-made");
const ofType = (actor, wanted) => actor.items.filter(({ type }) => type === wanted).map(({ system }) => system);
const venueOf = ({ flags }) => flags["time-puppets"].venue;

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
  test("P10 have one talent each, all different", () => {
    expect(puppets.map((puppet) => String(ofType(puppet, "talent").map(({ talent }) => talent))).toSorted()).toEqual(
      TALENT_IDS.toSorted(),
    );
  });

  test.each(puppets)("P4, P8, P11 $name is legal, spends every point and has all eight skills", (puppet) => {
    const { problems, budgets } = profileOf(fighterFrom(puppet));
    expect(problems).toEqual([]);
    for (const { spent, points } of Object.values(budgets)) expect(spent).toBe(points);
    const skills = puppet.items.filter(({ type }) => type === "skill").toSorted((a, b) => a.sort - b.sort);
    expect(skills.map(({ system }) => system.skill)).toEqual(SKILLS);
  });
});

describe("the adventure", () => {
  const rows = adventure.scenes.flatMap((scene) =>
    printedFor(scene).map((row) => ({ ...row, scene, name: scene.name })),
  );

  test("gives figures for two, three and four guests in each of three scenes", () => {
    expect(rows.map(({ guests }) => guests)).toEqual([4, 3, 2, 4, 3, 2, 4, 3, 2]);
  });

  test.each(rows)(
    "tells the Guide the truth about $name with $guests guests",
    ({ scene, guests, change, ...printed }) => {
      const { death, wins, rounds } = figuresFor(scene, guests, change);
      expect(Math.abs(death - printed.death), `each puppet dies ${death}%`).toBeLessThanOrEqual(1.5);
      expect(Math.abs(wins - printed.wins), `the party wins ${wins}%`).toBeLessThanOrEqual(1.5);
      expect(rounds).toBe(printed.rounds);
    },
  );

  test("opens with a safe fight, and ends with one that is likely to kill but can be won", () => {
    for (const { death } of printedFor(adventure.scenes[0])) expect(death).toBeLessThanOrEqual(2);
    for (const { death, wins } of printedFor(adventure.scenes[2])) {
      expect(death).toBeGreaterThan(70);
      expect(wins).toBeGreaterThan(20);
    }
  });

  test("P13, P14 calls for no task at which the best ready-made puppet has under 40%", () => {
    const calls = [...JSON.stringify(adventure).matchAll(/\[\[\/task (?:(\w+) )?(\w+)\]\]/g)];
    const unfair = calls.filter(([, wanted, called]) => {
      const skills = puppets.flatMap((puppet) => ofType(puppet, "skill")).filter(({ skill }) => skill === wanted);
      const skill = Math.max(0, ...skills.map(({ points }) => points));
      return taskOdds({ skill, bonus: 0, difficulty: DIFFICULTIES[called] ?? Number(called) }) < 0.4;
    });
    expect(calls.length).toBeGreaterThan(10);
    expect(unfair.map(([call]) => call)).toEqual([]);
  });

  test.each(adventure.scenes)("$name puts no two tokens on one square", ({ tokens }) => {
    const squares = tokens.flatMap(({ x, y, width }) =>
      Array.from({ length: width ** 2 }, (_, at) => [x / 100 + (at % width), y / 100 + Math.floor(at / width)].join()),
    );
    expect(new Set(squares).size).toBe(squares.length);
  });
});
