import { expect, test } from "vitest";
import { followHint, hintOf } from "../harness/hints.ts";
import { openTable } from "../harness/index.ts";
import { openProbe } from "./probe-system.ts";

test("an item is dragged from a compendium to a sheet, sorted there and put on the hotbar", async () => {
  const table = await openProbe({ seats: ["guide"] });
  const { guide } = table;
  await guide.evaluate("void thug.sheet.render(true, { position: { width: 300, height: 300, left: 500 } })");
  await guide.click("[data-tab=compendium]");
  await guide.getByRole("button", { name: "Things" }).click();
  await guide.locator(".application .directory-item").dragTo(guide.locator(".sheet .window-content"));
  const rows = guide.locator(".sheet li");
  await expect.poll(() => rows.allTextContents()).toEqual(["Club", "Rope"]);
  await rows.last().dragTo(rows.first());
  await expect.poll(() => rows.allTextContents()).toEqual(["Rope", "Club"]);
  await rows.first().dragTo(guide.locator("[data-slot='1']"));
  await expect.poll(() => guide.getAttribute("[data-slot='1']", "aria-label")).toBe("Rope");
});

test("with no parameters, one player's seat is in view, and its hints follow what the player does", async () => {
  const table = await openTable({ query: "" });
  expect(await table.page.locator("iframe:visible").count()).toBe(1);
  expect(await hintOf(table)).toBe("Drag Dot behind the bar");
  await followHint(table);
  expect(await hintOf(table)).toBe("Pick a gangster");
});
