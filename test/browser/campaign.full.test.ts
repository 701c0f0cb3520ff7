import { expect, test } from "vitest";
import { text, texts } from "../harness/seat.ts";
import { sit } from "../harness/sitting.ts";
import { enterNames, strike } from "../play/puppets/fight.ts";
import { field } from "../play/retra/delving.ts";

const toolBoxes = (seat) =>
  seat
    .find('#combat [data-action="tool"]')
    .evaluateAll((tools) =>
      tools.map((tool) => ({ top: tool.offsetTop, width: tool.offsetWidth, words: tool.innerText.trim() })),
    );

test("a Guide makes Rome, takes a Chicago party there, and a passport's stamp opens the scrapbook", async () => {
  const { guide, player1, notices } = await sit();
  expect(await toolBoxes(player1)).toEqual([expect.objectContaining({ words: "Stash" })]);
  expect((await toolBoxes(player1))[0].width).toBeLessThan(120);
  await guide.run(({ api }) => api.setVenue("Chicago"));
  await strike(guide, "Dot", "Lefty", [6, 6], "Tommy gun");
  await guide.run(() => game.combat.delete());

  await guide.tool("venue");
  await enterNames(guide, { made: "Rome", rangedFast: "Sling", local: "Marcus" });
  const venues = guide.find(".tp-venues");
  await guide.click(venues.getByRole("button", { name: "Marcus" }));
  await guide.press(guide.find(".tp-sheet"), "openGallery");
  await guide.click('.tp-gallery [data-key$="/elephant.svg"]');
  await expect.poll(() => venues.locator("button img").last().getAttribute("src")).toMatch(/elephant.svg$/);
  await guide.run(() => game.actors.getName("Marcus").sheet.close());
  await guide.press(venues, "travel");
  await guide.closeWindows();
  expect(await text(player1.card)).toContain("Tommy gun is now Sling.");

  await guide.press(guide.card, "scrapbook");
  await player1.press(await player1.sheet("Dot"), "openScrapbook");
  expect(await text(player1.find(".tp-scrapbook"))).toMatch(/Chicago.*Dot Matrix.*Tommy gun/);
  expect(notices()).toEqual([]);
});

test("a referee awards coins from a link with a double click, and a player spends them", async () => {
  const { guide, player1 } = await sit({ sample: "delve" });
  expect(new Set((await toolBoxes(guide)).map(({ top }) => top)).size).toBe(1);
  await guide.say("[[/award 100]]");
  await guide.press(guide.find("#chat"), "perform", { clickCount: 2 });
  expect([await field(guide, "Hild", "coins"), await guide.dialog.count()]).toEqual([62, 0]);
  await player1.press(await player1.sheet("Hild"), "shop");
  await player1.click(player1.find('[data-action="buy"]').filter({ hasText: "20 × Arrows" }));
  expect(await field(guide, "Hild", "coins")).toBe(60);
  await player1.closeWindows();
  await guide.tool("scrapbook");
  expect(await texts(guide.find(".tp-scrapbook"))).toEqual([expect.stringContaining("50 coins")]);
});
