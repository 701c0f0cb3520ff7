import { expect, test } from "vitest";
import { openTable } from "../harness/index.ts";
import { openProbe } from "./probe-system.ts";

test.each([
  [["guide"], 1440],
  [["guide", "player1"], 1280],
  [["guide", "guide2", "player1", "player2"], 1280],
] as const)("with the seats %j at %i pixels, the largest sheet leaves the chat uncovered", async (seats, width) => {
  const { guide } = await openProbe({ seats: [...seats], viewport: { width, height: 720 } });
  await guide.locator("#board .token").first().dblclick();
  const [sheet, chat] = await Promise.all([".sheet", "#chat"].map((selector) => guide.locator(selector).boundingBox()));
  expect(chat.height).toBeGreaterThan(150);
  expect(sheet.x + sheet.width <= chat.x || sheet.y + sheet.height <= chat.y).toBe(true);
});

test("on a roomy stage the largest sheet leaves the hotbar clear", async () => {
  const { guide } = await openProbe();
  await guide.locator("#board .token").first().dblclick();
  const [sheet, hotbar] = await Promise.all(
    [".sheet", "#hotbar"].map((selector) => guide.locator(selector).boundingBox()),
  );
  expect(sheet.y + sheet.height).toBeLessThanOrEqual(hotbar.y);
});

test.each([[["guide"]], [["guide", "player1"]]] as const)(
  "at 1366×650 with the seats %j, the largest sheet covers only the map, and can be resized to the seat's whole height",
  async (seats) => {
    const { guide, page } = await openTable({ seats: [...seats], viewport: { width: 1366, height: 650 } });
    const box = (selector: string) => guide.locator(selector).boundingBox();
    const height = await guide.evaluate(() => innerHeight);
    expect((await box("#chat")).height).toBe(height);
    await guide.locator("#board .token").first().dblclick();
    const sheet = await box(".sheet");
    expect(sheet.height).toBeGreaterThanOrEqual(height - 52);
    expect(sheet.y + sheet.height).toBeLessThanOrEqual((await box("#hotbar")).y);
    for (const panel of ["#sidebar", "#chat"]) expect(sheet.x + sheet.width).toBeLessThanOrEqual((await box(panel)).x);

    await guide.hover(".sheet .window-resize-handle");
    await page.mouse.down();
    await page.mouse.move(sheet.x + sheet.width, 642);
    await page.mouse.up();
    expect((await box(".sheet")).height).toBeGreaterThanOrEqual(height - 12);
  },
);
