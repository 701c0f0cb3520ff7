import fc from "fast-check";
import { expect, test } from "vitest";
import { puppets } from "../../../src/rules.ts";
import { SEEDED } from "../../dice/throws.ts";

const numbers = fc.infiniteStream(fc.nat(999).map((thousandths) => thousandths / 1000));
const builds = (magic) => numbers.map((stream) => puppets.surprise(() => stream.next().value, { magic }));
const always = (check, magic = [true, false]) => {
  for (const allowed of magic)
    fc.assert(
      fc.property(builds(allowed), (build) => {
        check(build, allowed);
      }),
      { ...SEEDED, numRuns: 500 },
    );
};

test("P4 P8 to P11 a surprise is legal, and spends every point that its talent allows", () => {
  always((build, magic) => {
    const { problems, budgets } = puppets.profile({ ...build, magic });
    expect(problems).toEqual([]);
    expect(budgets.skills.spent).toBe(build.talent === "skillful" ? 16 : 12);
    expect(budgets.equipment.spent).toBe(build.talent === "cheater" ? 13 : 10);
  });
});

test("P10 P22 it has a good weapon readied and the skill for it, above 4 where its talent allows", () => {
  always(({ talent, skills, equipment, readied }) => {
    const { kind, points } = equipment[readied];
    const { skill } = puppets.weaponOf(puppets.equipment(kind, points));
    expect(points).toBeGreaterThanOrEqual(talent === "cheater" ? 5 : 3);
    expect(skills[skill]).toBeGreaterThanOrEqual(talent === "skillful" ? 5 : 3);
  });
});

test("P12 P25 P31 nothing is wasted: one suit of armor, a fast weapon, and weapons and their skills together", () => {
  always(({ skills, equipment }) => {
    const weapons = equipment.flatMap(({ kind, points }) => puppets.weaponOf(puppets.equipment(kind, points)) ?? []);
    expect(equipment.filter(({ kind }) => kind === "armor")).toHaveLength(1);
    expect(weapons.some(({ slow, blast }) => !slow && !blast)).toBe(true);
    expect(Object.keys(skills).filter((id) => id.endsWith("Weapon"))).toEqual([
      ...new Set(weapons.map(({ skill }) => skill)),
    ]);
  });
});

test("P6 P7 it has no magic when magic is off", () => {
  always(({ skills }) => expect(Object.keys(skills).filter(puppets.isMagic)).toEqual([]), [false]);
});

test("every talent, skill and kind of equipment turns up", () => {
  const sample = fc.sample(builds(true), SEEDED);
  const seen = (values) => new Set(sample.flatMap(values));
  expect(seen(({ talent }) => talent)).toEqual(new Set(puppets.TALENT_IDS));
  expect(seen(({ skills }) => Object.keys(skills))).toEqual(new Set(puppets.SKILLS));
  expect(seen(({ equipment }) => equipment.map(({ kind }) => kind))).toEqual(new Set(puppets.KINDS));
});

test("a source stuck at either end still gives a legal puppet, and one out of range is refused", () => {
  for (const stuck of [0, 1 - 2 ** -53]) expect(puppets.profile(puppets.surprise(() => stuck)).problems).toEqual([]);
  for (const bad of [1, -0.5, Number.NaN]) expect(() => puppets.surprise(() => bad)).toThrow("at least 0 and below 1");
});
