import { expect, test } from "vitest";
import { drag } from "../harness/fights.ts";
import { sit } from "../harness/sitting.ts";
import { marks, nextRound, nextTurn, place, strike } from "./fight.ts";

test("P27 P28 diagonals and heights cost what the ruler says", async () => {
  const { guide, player1 } = await sit();
  await place(guide, "Dot", 0, 11);
  expect(await drag(player1, "Dot Matrix", [6, -6])).toBe("green: 30 ft · 1 action");
  expect(await player1.actionsLeft("Dot")).toBe(1);
  expect(await drag(player1, "Dot Matrix", [1, 0])).toBe("amber: 35 ft · 1 action");
  expect(await guide.actionsLeft("Dot")).toBe(0);
  expect(await drag(player1, "Dot Matrix", [-6, 0])).toBe("red: 65 ft · 1 action over");

  await nextRound(guide);
  await player1.run(({ token }) => token("Dot").update({ x: 700, elevation: 30 }));
  expect(await player1.actionsLeft("Dot")).toBe(1);
  await player1.click(player1.frame.getByLabel("Climb"));
  expect(await player1.actionsLeft("Dot")).toBe(0);
});

test("P24 P28 drags with nothing between them are one move, and an attack splits them", async () => {
  const { guide, player1 } = await sit();
  await drag(player1, "Dot Matrix", [4, 0]);
  expect(await drag(player1, "Dot Matrix", [0, -2])).toBe("green: 30 ft · no further action");
  await strike(player1, "Dot", "Lefty", [1, 1]);
  expect([await marks(guide.card), await guide.actionsLeft("Dot")]).toEqual([[], 0]);

  await nextRound(guide);
  await drag(player1, "Dot Matrix", [-4, 0]);
  await strike(player1, "Dot", "Lefty", [1, 1]);
  expect(await drag(player1, "Dot Matrix", [2, 0])).toBe("red: 30 ft · 1 action over");
  expect(await guide.row("Dot").locator(".tp-pips").getAttribute("aria-label")).toBe("1 action over");
  await player1.press(player1.card, "undo");
  expect(await guide.actionsLeft("Dot")).toBe(1);

  await guide.update("Knuckles", { "system.speed": 10 });
  await nextTurn(guide);
  expect(await drag(guide, "Knuckles", [3, 0])).toBe("amber: 15 ft · 2 actions");
});
