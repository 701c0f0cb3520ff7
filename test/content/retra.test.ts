import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FACES } from "../../src/dice/d6.ts";
import * as retra from "../../src/retra/rules/index.ts";
import { documentsOf } from "./compiled.ts";
import { chanceWithin, fightOdds, oddsOf } from "./retra-odds.ts";

const ofType = (documents, wanted) => documents.filter(({ type }) => type === wanted);
const prices = (items, type) => ofType(items, type).map(({ system }) => system.price);
const percent = (chance) => (chance > 0.995 ? "Over 99%" : `${Math.round(chance * 100)}%`);

const equipment = documentsOf("retra-equipment");
const party = documentsOf("retra-ready-made").toSorted((a, b) => a.sort - b.sort);
const [hero, genius, wizard] = party;

describe("the compendia", () => {
  test("R10 the poorest can afford a melee weapon, a ranged one and armor, and the richest anything", () => {
    const affordable = (rating) => {
      const { weapons, armor } = retra.allowance({ rating });
      return equipment.filter(({ type, system }) => system.price <= { weapon: weapons, armor }[type]);
    };
    expect(affordable(3).map(({ name }) => name)).toEqual(expect.arrayContaining(["Dagger", "Sling", "Padded jack"]));
    expect(affordable(18)).toEqual(equipment.filter(({ type }) => type !== "gear"));
  });

  test("R13 every melee weapon has a length, and every spell level has three spells", () => {
    const weapons = ofType(equipment, "weapon");
    expect(weapons.filter(({ system }) => system.melee !== system.feet > 0)).toEqual([]);
    const levels = documentsOf("retra-spells").map(({ system }) => system.level);
    expect(levels.toSorted((a, b) => a - b)).toEqual(FACES.flatMap((level) => [level, level, level]));
  });

  test("R8 three dice can give every trait of every creature and adventurer", () => {
    const throws = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => retra.traitOf([a, b, c]))));
    for (const { name, system } of [...party, ...documentsOf("retra-creatures")]) {
      for (const trait of Object.values(system.traits)) expect(throws, name).toContainEqual(trait);
    }
  });

  test("R33 R34 a reach in an item's text is its range, and whoever has a bow has its ammunition", () => {
    for (const { name, system } of [...equipment, ...documentsOf("retra-spells")]) {
      const [, feet] = /(?:Reaches|within) (\d+) ft/.exec(system.notes) ?? [];
      if (feet) expect(system.range, name).toBe(Number(feet));
    }
    const kits = [equipment, ...[...party, ...documentsOf("retra-creatures")].map(({ items }) => items)];
    for (const items of kits) {
      const needed = ofType(items, "weapon").flatMap(({ system }) => system.ammunition || []);
      expect(ofType(items, "gear").map(({ name }) => name)).toEqual(expect.arrayContaining(needed));
    }
  });

  test("there is a ready-made adventurer of each class", () => {
    expect(party.map(({ system }) => system.classId)).toEqual(retra.CLASSES);
  });

  test.each(party)("R7 R10 R13 $name is a legal new character", ({ system, items }) => {
    const { wealth, clever } = system.traits;
    expect(system).toMatchObject({ level: 1, hitDice: 1, coins: wealth.rating, made: true });
    const basket = { weapons: prices(items, "weapon"), armor: prices(items, "armor") };
    expect(retra.purchaseProblems(wealth, basket)).toEqual([]);
    expect(ofType(items, "spell").filter((spell) => !retra.canLearn(spell.system.level, clever))).toEqual([]);
  });
});

describe("Let Sleeping Abbots Lie", () => {
  const [{ actors, journal, scenes }] = documentsOf("retra-adventure");
  const actor = (start) => actors.find(({ name }) => name.startsWith(start));
  const [monk, abbot] = [actor("Skeleton"), actor("Abbot")];
  const notes = journal[0].pages
    .map(({ text }) => text.content.replace(/<[^>]+>/g, " "))
    .join(" ")
    .replace(/\s+/g, " ");

  const lock = oddsOf(genius, actor("Rusty lock"), "talent", "clever");
  const censer = oddsOf(genius, actor("Swinging"), "talent", "quick");
  const chest = oddsOf(genius, actor("Iron-bound"), "talent", "clever");
  const ward = oddsOf(wizard, actor("Ward"), "magic", "clever");

  test("one Hero against one monk matches the odds worked out on paper", () => {
    // She strikes first and needs 2 hits, at 125/216. It hits at 55/216, and with no armor she can take only 1.
    const [hit, struck] = [125 / 216, 55 / 216];
    const first = hit / (1 - (1 - hit) * (1 - struck));
    const unarmored = { ...hero, items: ofType(hero.items, "weapon") };
    expect(fightOdds([unarmored], [monk]).wins).toBeCloseTo(first * (1 - struck) * first, 12);
  });

  test.each([
    ["Four monks in the open", [monk, monk, monk, monk], false],
    ["The Hero holds the passage", [monk, monk, monk, monk], true],
  ])("prints the exact odds of the fight: %s", (row, foes, passage) => {
    const { wins, nobodyDown } = fightOdds(party, foes, { passage });
    expect(notes).toContain(`${row} ${percent(wins)} ${percent(nobodyDown)}`);
  });

  test("prints the exact odds of each obstacle, and of leaving the Abbot asleep", () => {
    const rows = { "Rusty lock": lock, "Swinging censer": censer, "Iron-bound chest": chest };
    for (const [name, { success, failure }] of Object.entries(rows)) {
      expect(notes).toMatch(
        new RegExp(`${name}\\} [^{]+${name}[^{]+\\{\\w+\\} ${percent(success)} ${percent(failure)}`),
      );
    }
    const bell = oddsOf(hero, actor("Old Margaret"), "other", "mighty");
    const bargain = oddsOf(wizard, abbot, "other", "charming");
    expect(notes).toContain(`Ambrose succeeds ${percent(ward.success)} of the time, and`);
    expect(notes).toContain(`Brenna succeeds ${percent(bell.success)} of the time, and`);
    expect(notes).toContain(`Ambrose succeeds ${percent(bargain.success)} of the time. Give`);
    const winks = oddsOf(wizard, abbot, "magic", "clever", 2);
    expect(notes).toContain(`add two dice: Ambrose then succeeds ${percent(winks.success)}`);
    expect(notes).toContain(`reach him ${percent(chanceWithin(3, [lock, chest, ward]))} of the time`);
  });

  test.each(party)("R27 prints the chances that $name gains a level", ({ system }) => {
    const intrinsics = retra.INTRINSICS.map((id) => system.traits[id]);
    const [none, one, both] = [0, 1, 2].map((drops) => retra.levelCheckOdds({ hitDice: 1, intrinsics, drops }).chance);
    expect(notes).toContain(`${percent(none)} of the time with neither, ${percent(one)} with one and ${percent(both)}`);
  });

  test("has a wall or a door along every edge of the map's floor", () => {
    const [, outline] = /id="floor"[^>]* d="([^"]+)"/.exec(readFileSync("assets/retra/maps/undercroft.svg", "utf8"));
    const walled = new Set(scenes[0].walls.flatMap(({ c }) => steps(c)));
    expect(
      edgesOf(outline)
        .flatMap(steps)
        .filter((step) => !walled.has(step)),
    ).toEqual([]);
  });
});

/** The middle of each square's worth of a line. */
function steps([x1, y1, x2, y2]) {
  const length = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1)) / 100;
  const along = (from, to, step) => Math.round(from + ((to - from) * (step + 0.5)) / length);
  return Array.from({ length }, (_, step) => `${along(x1, x2, step)},${along(y1, y2, step)}`);
}

/** The lines of an SVG path of absolute, straight commands. */
function edgesOf(path) {
  let [start, at] = [[], []];
  return [...path.matchAll(/([MLHVz])(\d*) ?(\d*)/g)].flatMap(([, command, a, b]) => {
    const from = at;
    at = { H: [Number(a), at[1]], V: [at[0], Number(a)], z: start }[command] ?? [Number(a), Number(b)];
    if (command === "M") start = at;
    return command === "M" ? [] : [[...from, ...at]];
  });
}
