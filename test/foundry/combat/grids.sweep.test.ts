import { describe, expect, test } from "vitest";
import { place, strike } from "../../puppets/fight.ts";
import { sit } from "../../harness/sitting.ts";
import { DOT, LEFTY, left, walk } from "./moving.ts";

describe("distance", () => {
  async function reaches(guide, column, row, more) {
    await place(guide, LEFTY, column, row, more);
    await strike(guide, DOT, LEFTY, [1, 1], "Hatpin");
    return guide.read(({ message }) => !message().system.marks.includes("outOfReach"));
  }
  const setGrid = (guide, grid) => guide.run((_, given) => canvas.scene.update({ grid: given }), grid);

  test.each([
    { distance: 1.5, units: "m" },
    { distance: 1.524, units: "m" },
    { distance: 0.1, units: "km" },
    { distance: 2, units: "yd" },
    { distance: 1, units: "squares" },
    { distance: 7, units: "" },
    { distance: 1.5, units: "m", type: 0 },
  ])("P27 P28 P29 a square is 5 ft on the grid %j", async (grid) => {
    const { guide } = await sit();
    await setGrid(guide, grid);
    await place(guide, DOT, 0, 6);
    await walk(guide, DOT, 6);
    expect(await left(guide, DOT)).toBe(1);
    await walk(guide, DOT, 5);
    expect(await left(guide, DOT)).toBe(0);
    expect([await reaches(guide, 12, 7), await reaches(guide, 13, 6), await reaches(guide, 14, 6)]).toEqual([
      true,
      false,
      false,
    ]);
    expect(await reaches(guide, 12, 7, { elevation: 2 * grid.distance })).toBe(false);
  });
});
