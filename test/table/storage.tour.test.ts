/** The table never loses work in silence. */
import { expect, test } from "vitest";
import { Table } from "../harness/table.ts";
import { openProbe } from "./probe-system.ts";

async function open() {
  const table = await openProbe({ seats: ["guide"] });
  const devtools = await table.page.context().newCDPSession(table.page);
  const { origin } = new URL(table.page.url());
  return {
    table,
    warning: () => table.page.textContent("#unsaved"),
    limitStorage: (quotaSize?: number) => devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize }),
    clearStorage: () => devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" }),
  };
}

async function say(table: Table, title: string, length = 1) {
  const message = { title, content: Array.from({ length }, () => Math.random().toString(36)).join("") };
  await table.guide.evaluate((data) => ChatMessage.create(data).then(() => {}), message);
  await table.idle();
}

const said = (table: Table) => table.guide.evaluate(() => game.messages.map(({ title }) => title));

test("full storage is said to be full, and once there is room the next change saves all that was missed", async () => {
  const { table, warning, limitStorage, clearStorage } = await open();
  // The browser remembers how much room a store had, so the limit goes on an empty one.
  await limitStorage(1_000_000);
  await clearStorage();
  await table.reload();
  await say(table, "One", 400_000);
  expect(await warning()).toContain("storage is full");
  await limitStorage();
  await say(table, "Two");
  expect(await warning()).toBe("");
  await table.reload();
  expect(await said(table)).toEqual(["One", "Two"]);
});

test("a setting that the browser has no room for is refused with the cause", async () => {
  const { table } = await open();
  await table.guide.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await table.guide.click('#roll-privacy [data-mode="blind"]');
  await table.expectError(/storage is full, so the setting was not changed/);
});

test("storage that is cleared during play is said to be, and the next visit starts clean", async () => {
  const { table, warning, clearStorage } = await open();
  await clearStorage();
  await say(table, "One");
  await say(table, "Two");
  expect(await warning()).toContain("storage was cleared");
  await table.reload();
  expect(await table.guide.evaluate("[game.users.size, game.actors.size, game.messages.size]")).toEqual([4, 0, 0]);
});

test("a world whose storage was cleared can be saved again, whole", async () => {
  const { table, warning, clearStorage } = await open();
  await clearStorage();
  await say(table, "One");
  await table.page.getByRole("button", { name: "Save this world" }).click();
  await expect.poll(warning).toBe("");
  await table.reload();
  expect([await said(table), await table.guide.evaluate("game.actors.size")]).toEqual([["One"], 2]);
});

test("a second tab is told of the first, and carries on from it once that is closed", async () => {
  const { table } = await open();
  const second = new Table(await table.page.context().newPage());
  await second.page.goto(table.page.url());
  await expect.poll(() => second.page.textContent("#status")).toContain("open in another tab");
  await say(table, "One");
  expect(second.seats).toEqual([]);
  await table.page.close();
  await second.ready();
  expect(await said(second)).toEqual(["One"]);
  await second.close();
});
