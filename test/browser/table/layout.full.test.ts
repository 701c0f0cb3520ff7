import { expect, test } from "vitest";
import { openProbe } from "../../play/table/probe-system.ts";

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
  "at 1366×650 with the seats %j, the largest sheet and the chat have the seat's whole height",
  async (seats) => {
    const { guide } = await openProbe({ seats: [...seats], viewport: { width: 1366, height: 650 } });
    await guide.locator("#board .token").first().dblclick();
    const height = await guide.evaluate(() => innerHeight);
    for (const selector of [".sheet", "#chat"])
      expect((await guide.locator(selector).boundingBox()).height).toBeGreaterThanOrEqual(height - 12);
  },
);
