import { describe, expect, test } from "vitest";
import { puppets } from "../../../src/rules.ts";
import { amounts, frozen } from "../../dice/throws.ts";

const item = (kind, points) => ({ kind, points });
const custom = (numbers) => ({ kind: "custom", points: 1, numbers });
const tools = (...points) => points.map((each) => item("tool", each));
const skills = (...points) => Object.fromEntries(points.map((each, index) => [`skill${index}`, each]));
const profile = (build) => puppets.profile(frozen({ skills: {}, equipment: [], ...build }));
const broken = (build) => profile(build).problems.map(({ limit }) => limit);

describe("equipment", () => {
  test.each([
    ["rangedSlow", { bonus: 7, initiative: 4, slow: true }],
    ["rangedFast", { bonus: 3, initiative: 2, slow: false }],
    ["meleeSlow", { bonus: 5, initiative: 3, slow: true }],
    ["meleeFast", { bonus: 2, initiative: 1, slow: false }],
    ["explosive", { bonus: 7, initiative: 2, slow: false }],
    ["armor", { armor: 12, initiative: 1 }],
    ["healing", { charges: 6 }],
    ["tool", { bonus: 3 }],
  ])("P8 %s with 3 points", (kind, numbers) => {
    expect(puppets.equipment(kind, 3)).toMatchObject(numbers);
  });

  test("P31 each weapon has its skill, and other items are no weapons", () => {
    const used = puppets.KINDS.map((kind) => puppets.weaponOf(puppets.equipment(kind, 1))?.skill);
    const [ranged, melee] = ["rangedWeapon", "meleeWeapon"];
    expect(used).toEqual([ranged, ranged, melee, melee, ranged, undefined, undefined, undefined]);
  });

  test.each([
    ["unarmed", true],
    ["energyMagic", false],
    ["forceMagic", false],
  ])("P32 %s attacks as a fast weapon with bonus 0 and initiative 1", (skill, melee) => {
    expect(puppets.bareWeapon(skill)).toEqual({ skill, bonus: 0, initiative: 1, slow: false, melee, blast: false });
  });

  test("P33 an explosive is fast, hits every target and is spent by one attack", () => {
    const numbers = puppets.equipment("explosive", 4);
    expect(numbers.charges).toBe(1);
    expect(puppets.weaponOf(numbers)).toMatchObject({ slow: false, melee: false, blast: true });
  });
});

describe("limits", () => {
  test("P4 12 skill points, at most 4 in a skill", () => {
    expect(broken({ skills: skills(4, 4, 4) })).toEqual([]);
    expect(profile({ skills: skills(4, 4, 4, 1) }).problems).toEqual([
      { limit: "skillPoints", allowed: 12, actual: 13 },
    ]);
    expect(broken({ skills: skills(5) })).toEqual(["skillMost"]);
  });

  test("P5 there are eight standard skills, and a puppet may take others", () => {
    expect(new Set(puppets.SKILLS).size).toBe(8);
    expect(profile({ skills: { crafting: 2, juggling: 3 } })).toMatchObject({
      budgets: { skills: { spent: 5 } },
      problems: [],
    });
  });

  test.each(["healingMagic", "forceMagic", "energyMagic", "scrying"])("P6 P7 %s is flagged with magic off", (id) => {
    const build = { skills: { [id]: 1, crafting: 1 }, otherMagic: ["scrying"] };
    expect(broken(build)).toEqual([]);
    expect(broken({ ...build, magic: false })).toEqual(["magic"]);
    expect(broken({ ...build, skills: { [id]: 0 }, magic: false })).toEqual([]);
  });

  test("P8 10 equipment points, at most 4 in an item", () => {
    expect(broken({ equipment: tools(4, 4, 2) })).toEqual([]);
    expect(broken({ equipment: tools(4, 4, 3) })).toEqual(["equipmentPoints"]);
    expect(broken({ equipment: tools(5) })).toEqual(["equipmentMost"]);
  });

  test("P9 an item costs at least 1, points are whole, and they may be left unspent", () => {
    expect(broken({ equipment: tools(0) })).toEqual(["equipmentLeast"]);
    expect(broken({ equipment: tools(1.5) })).toEqual(["wholePoints"]);
    expect(broken({ skills: skills(-1) })).toEqual(["wholePoints"]);
    expect(broken({ skills: skills(1), equipment: tools(1) })).toEqual([]);
  });

  test("P10 one talent, which may raise its own budget and no other", () => {
    const budgets = (talent) =>
      Object.values(profile({ talent }).budgets).flatMap(({ points, most }) => [points, most]);
    expect(budgets("cheater")).toEqual([12, 4, 13, 6]);
    expect(budgets("skillful")).toEqual([16, 6, 10, 4]);
    expect(budgets("dumbLuck")).toEqual([12, 4, 10, 4]);
    expect(broken({ talent: "cheater", talents: 2 })).toEqual(["talents"]);
  });

  test("P11 each broken limit is named once and the build still plays; no talent is legal", () => {
    const build = { skills: skills(7, 7), equipment: [item("armor", 6), item("tool", 6)] };
    expect(broken(build)).toEqual(["skillPoints", "skillMost", "equipmentPoints", "equipmentMost"]);
    expect(profile(build).armor).toBe(28);
    expect(broken({ talent: null })).toEqual([]);
  });
});

describe("armor and initiative", () => {
  test("P3 a local's armor is typed in, and equipment adds to it", () => {
    expect(profile({ ownArmor: 9, equipment: [item("armor", 1)] }).armor).toBe(13);
  });

  test("P8 P10 the Guide's own kinds and talents count like the game's", () => {
    const equipment = [custom({ use: "armor", armor: 5, initiative: 2 }), custom({ use: "melee", initiative: -1 })];
    const result = profile({ equipment, readied: 1, talent: { armor: 1, initiative: 2 } });
    expect(amounts(result.armorReasons)).toEqual({ body: 4, armor: 5, talent: 1 });
    expect(amounts(result.initiativeReasons)).toEqual({ weapon: -1, armor: 2, talent: 2 });
  });

  test("P12 one suit counts: the one worn, and by default the best", () => {
    const equipment = [item("armor", 1), item("armor", 3), item("tool", 4)];
    expect([undefined, 0, 2, null].map((worn) => profile({ equipment, worn }).armor)).toEqual([16, 8, 16, 4]);
  });

  test("P19 P21 rangedSlow readied and armor 4: armor 20, initiative 6, stage 5", () => {
    const result = profile({ equipment: [item("rangedSlow", 1), item("armor", 4)], readied: 0 });
    expect(result).toMatchObject({ armor: 20, initiative: 5 });
    expect(amounts(result.initiativeReasons)).toEqual({ weapon: 4, armor: 2 });
  });

  test("P19 unarmed and Quick-witted is stage 0", () => {
    const result = profile({ talent: "quickWitted" });
    expect(result.initiative).toBe(0);
    expect(amounts(result.initiativeReasons)).toEqual({ unarmed: 1, talent: -1 });
  });

  test("P22 the weapon in use is the readied one", () => {
    const equipment = [item("meleeSlow", 1), item("rangedFast", 1), item("tool", 1)];
    expect([0, 1, 2, 9, undefined].map((readied) => profile({ equipment, readied }).initiative)).toEqual([
      3, 2, 1, 1, 1,
    ]);
  });

  test("P23 next round's initiative is at least that of the weapon drawn", () => {
    const build = { equipment: [item("meleeSlow", 1)], readied: 0 };
    expect([0, 2, 4].map((drawn) => profile({ ...build, drawn }).initiative)).toEqual([3, 3, 4]);
  });
});
