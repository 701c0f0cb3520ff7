import { expect, test } from "vitest";
import { openTable } from "../../harness/index.ts";

function texts(seat, selector) {
  return seat.locator(".tp-forecast").locator(selector).allTextContents();
}

test("the tracker's fight is played 10,000 times in a worker and drawn, with no write", async () => {
  const table = await openTable();
  const { guide } = table;
  const worker = table.page.waitForEvent("worker");
  const writes = await table.writesDuring(async () => {
    await guide.locator('[data-action="tool"][data-key="forecast"]:visible').first().click();
    await guide.locator("[data-figure]").first().waitFor();
    expect(await guide.locator(".tp-fates").first().isVisible()).toBe(false);
    await guide.locator(".tp-forecast .tp-drawer > summary").click();
    await guide.locator(".tp-fates").first().waitFor();
  });
  expect(writes).toEqual([]);
  expect((await worker).url()).toMatch(/^blob:/);
  const drawn = await texts(guide, "[data-ending] dd");

  const result = await guide.evaluate("game.system.api.forecast()");
  const percent = (chance) => `${Math.round(chance * 100)}%`;
  expect(result.fights).toBe(10_000);
  expect(drawn).toEqual([result.wins.vacationers, result.wins.locals].map(percent));
  const dot = await guide.evaluate(`game.actors.getName("Dot Matrix").uuid`);
  const row = guide.locator(".tp-fates li", { hasText: "Dot Matrix" });
  expect(await row.locator("b").textContent()).toBe(percent(result.fighters.find(({ id }) => id === dot).death));
  const locals = await texts(guide, '[data-team="foes"] .tp-name');
  expect(new Set(locals)).toEqual(new Set(["Big Sal", "Gangster ×3"]));
  expect(await texts(guide, ".tp-small-print li")).toHaveLength(5);
  expect(await guide.locator(".tp-forecast").innerHTML()).not.toMatch(/(PUPPETS|TP)\.\w/);
  expect(await guide.evaluate("game.system.api.forecast({ seed: 2 })")).not.toEqual(result);

  await guide.evaluate(`game.actors.getName("Dot Matrix").update({ "system.wounds.value": 4 }).then(() => {})`);
  await guide.getByText("Things have changed since").waitFor();
  const wounded = await guide.evaluate("game.system.api.forecast()");
  expect(wounded.wins.vacationers).toBeLessThan(result.wins.vacationers - 0.05);

  await guide.locator('button[data-tab="actors"]').click();
  const entry = guide.locator("#actors .directory-item", { hasText: "Gangster" });
  await entry.dragTo(guide.locator(".tp-forecast .tp-headline"));
  await guide.getByText("2 against 5").waitFor();
  await guide.getByLabel("Gangster: Number", { exact: true }).press("ArrowDown");
  await guide.getByText("2 against 4").waitFor();
  await table.page.keyboard.press("ArrowDown");
  await guide.getByText("2 against 3").waitFor();

  expect(await table.player1.evaluate("game.system.api.forecast()")).toBeUndefined();
  expect(await table.player1.locator('.tp-forecast, [data-key="forecast"]').count()).toBe(0);
  expect(table.warnings).toEqual([expect.stringContaining("Only the GM")]);
});
