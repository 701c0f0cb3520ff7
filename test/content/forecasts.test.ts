import { describe, expect, test } from "vitest";
import { taskOdds } from "../../src/puppets/rules/index.ts";
import { DIFFICULTIES } from "../../src/puppets/rules/task.ts";
import { documentsOf } from "./compiled.ts";
import { adventures, figuresFor, printedFor, tablesOfFigures } from "./fights.ts";

const puppets = documentsOf("puppets-ready-made");

describe.each(adventures)("$name", (adventure) => {
  const fights = adventure.scenes.filter((scene) => printedFor(scene).length > 0);
  const rows = fights.flatMap((scene) => printedFor(scene).map((row) => ({ ...row, scene, name: scene.name })));

  test("gives figures for two to five guests in each fight, on the page of its scene", () => {
    expect(fights.length).toBeGreaterThan(1);
    expect(rows.map(({ guests }) => guests)).toEqual(tablesOfFigures(adventure).flatMap(() => [5, 4, 3, 2]));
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
    for (const { death } of printedFor(fights[0])) expect(death).toBeLessThanOrEqual(2);
    for (const { death, wins } of printedFor(fights.at(-1))) {
      expect(death).toBeGreaterThan(70);
      expect(wins).toBeGreaterThan(20);
    }
  });

  test("P13, P14 calls for no task at which the best ready-made puppet has under 40%", () => {
    const calls = [...JSON.stringify(adventure).matchAll(/\[\[\/task (?:(\w+) )?(\w+)\]\]/g)];
    const unfair = calls.filter(([, wanted, called]) => {
      const skills = puppets
        .flatMap((puppet) => puppet.items.map(({ system }) => system))
        .filter(({ skill }) => skill && skill === wanted);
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
