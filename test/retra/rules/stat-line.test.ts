import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_STAT_LINE, readStatLine, splitStatLines } from "../../../src/retra/rules/stat-line.ts";

const claws = { attacks: 2, hits: 1, melee: true, condition: "paralysed" };

test.each([
  "Lurker: AC 6 [13], HD 2*, Att 2 × claw (1d3 + paralysis), MV 90’ (30’), THAC0 18 [+1], SV D12 W13 (2)",
  "Lurker\r\nArmor Class: 6\r\nHit Dice: 2+1\r\nMove: 90' (30')\r\nAttacks: 2 claws\r\nDamage: 1–3 + paralysis",
  "Lurker: HD 2; AC 6[13]; Atk 2 claws (1d3 + paralysis); Move 9; Save 16; CL/XP 3/60",
  "Lurker (AC 13, hd 2, #AT 2, D 1-3 + PARALYZATION, mv 9)",
  "Lurker (HD 2; AC 6 [13]; Att 2 × claw (1d3 + paralysis); MV 90' (30')).",
  "Lurker (AC 6, HD 2, #AT 2, D 1-3 + paralysis, MV 90'",
])("R37 reads %j", (line) => {
  expect(readStatLine(line)).toMatchObject({
    name: "Lurker",
    hitDice: 2,
    armor: "light",
    move: 8,
    attacks: [claws],
    unread: [],
  });
});

test("R37 gives each attack its own damage, and reports all that it leaves or assumes", () => {
  const made = readStatLine("HD 40, AC wet, Att 2 claws/1 bite or spit, D 1-4/1-4/3d8 + rot/2d6, ML 9, Special: flies");
  expect(made.attacks.map(({ name, attacks, hits, melee }) => [name, attacks, hits, melee])).toEqual([
    ["claws", 2, 1, true],
    ["bite", 1, 3, true],
    ["spit", 1, 2, false],
  ]);
  expect(made).toMatchObject({ hitDice: 30, unused: ["ML 9"], unread: ["AC wet", "Special: flies", "rot"] });
  expect([...made.assumed]).toEqual(["most"]);
  expect(() => readStatLine("x".repeat(MAX_STAT_LINE + 1))).toThrow("at most 2000");
});

test("R37 the order, case, spacing and separators of a line do not matter", () => {
  const stats = ["AC 4 [15]", "HD 3", "Att 2 x claw (1d3 + paralysis)", "MV 120' (40')", "ML 8"];
  const gaps = fc.constantFrom(", ", ";", "\n", "\r\n", " \t", "\u00a0");
  fc.assert(
    fc.property(fc.shuffledSubarray(stats, { minLength: 5 }), gaps, fc.boolean(), (parts, gap, loud) => {
      const line = parts.join(gap);
      const made = readStatLine(loud ? line.toUpperCase() : line.toLowerCase());
      expect(made).toMatchObject({ hitDice: 3, armor: "medium", move: 10, attacks: [claws], unread: [] });
    }),
    { seed: 36 },
  );
});

test.each([
  ["Lurker: AC 6, HD 2, Att 1 bite\nMudlark: HD 1; AC 7", ["Lurker", "Mudlark"]],
  ["Lurker: AC 6,\nbig and wet, HD 2\n\nMudlark (AC 7,\nHD 1)", ["Lurker", "Mudlark"]],
  [
    "Lurker\r\nArmor Class: 6\r\nHit Dice: 2\r\n\r\nMudlark\r\n\r\nArmor Class: 7\r\nHit Dice: 1",
    ["Lurker", "Mudlark"],
  ],
  ["Lurker\nArmor Class: 6\nHit Dice: 2\nMove: 90'", ["Lurker"]],
  ["AC 6, HD 2\nAC 7, HD 1", [undefined, undefined]],
])("R37 tells the monsters of %j apart", (text, names) => {
  const monsters = splitStatLines(text).map(readStatLine);
  expect(monsters.map(({ name, hitDice }) => [name, hitDice])).toEqual(names.map((name, place) => [name, 2 - place]));
});

test("R37 splitting a list loses none of its text", () => {
  const line = fc.constantFrom("Lurker", "", "AC 6", "HD 2", "Mudlark: AC 7, HD 1", "MV 90'");
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      expect(splitStatLines(lines.join("\n")).join("").replace(/\s/g, "")).toBe(lines.join("").replace(/\s/g, ""));
    }),
  );
});

test.each([
  ["Lurkers (6): AC 7", "(6)"],
  ["Lurkers (1d6) (AC 7)", "(1d6)"],
  ["6 Lurkers: AC 7", "6"],
])("R37 how many are met is no part of the name in %j", (line, count) => {
  expect(readStatLine(line)).toMatchObject({ name: "Lurkers", unused: [count] });
});
