import { expect, test } from "vitest";
import { drag } from "../harness/fights.ts";
import { sit } from "../harness/sitting.ts";
import { strike } from "./fight.ts";

test("undoing a 20 ft move gives back the feet and the action", async () => {
  const { table, guide, player1 } = await sit();
  await drag(player1, "Dot Matrix", [4, 0]);
  expect(await guide.actionsLeft("Dot")).toBe(1);
  await player1.click(player1.frame.getByLabel("Undo the last move"));
  expect([await guide.actionsLeft("Dot"), await player1.actionsLeft("Dot")]).toEqual([2, 2]);
  expect(await drag(player1, "Dot Matrix", [6, -1])).toBe("green: 30 ft · 1 action");

  await strike(player1, "Dot", "Lefty", [1, 1]);
  await table.page.keyboard.press("Control+z");
  await table.idle();
  const sheet = await player1.sheet("Dot");
  expect(await sheet.locator(".tp-pips").getAttribute("aria-label")).toBe("1 action left");
});
