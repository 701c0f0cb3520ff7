import { expect, test } from "vitest";
import { openProbe } from "../../play/table/probe-system.ts";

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

test("an exported actor is imported over another, which keeps its id and owners", async () => {
  const table = await openProbe();
  const { guide } = table;
  const choose = async (name: string, entry: string) => {
    await guide.getByRole("button", { name: `Options for ${name}` }).click();
    await guide.getByRole("button", { name: entry }).click();
  };
  await guide.click("[data-tab=actors]");
  const buffer = Buffer.from(await table.downloaded(() => choose("Thug", "Export data")));
  await choose("Hero", "Import data");
  await guide.setInputFiles("input[type=file]", { name: "thug.json", mimeType: "application/json", buffer });
  await guide.click(".dialog [data-action=ok]");
  const owned = "game.actors.filter((a) => a.isOwner).map((a) => [a.name, a.items.map((i) => i.name)])";
  await expect.poll(() => table.player1.evaluate(owned)).toEqual([["Thug", ["Club"]]]);
});
