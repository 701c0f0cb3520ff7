/** The table does what Foundry's types and public reports describe, even where that is less convenient. */
import { expect, test } from "vitest";
import { openTable } from "../harness/index.ts";
import { openProbe } from "./probe-system.ts";

test("the sidebar starts closed, and shows one tab at a time unless the chat is pinned", async () => {
  const { guide } = await openProbe({ seats: ["guide"], closed: true });
  const inView = () =>
    guide.evaluate(() => ["chat", "combat", "actors"].filter((id) => ui[id].element.checkVisibility()));
  expect(await guide.evaluate("[ui.sidebar.expanded, ui.sidebar.tabGroups.primary]")).toEqual([false, "chat"]);
  await guide.evaluate(`ui.sidebar.changeTab("combat", "primary")`);
  expect(await inView()).toEqual([]);
  await guide.evaluate("ui.sidebar.expand()");
  expect(await inView()).toEqual(["combat"]);
  await guide.click("[data-tab=chat]");
  expect(await inView()).toEqual(["chat"]);
  await guide.click("[data-tab=chat]");
  expect(await inView()).toEqual([]);
  await guide.click("[data-tab=actors]");
  await guide.getByRole("button", { name: "Keep the chat in view" }).click();
  expect(await inView()).toEqual(["chat", "actors"]);
});

test("a new world shows its GM the whole welcome card, and leaves a player's sidebar closed", async () => {
  const { guide, player1 } = await openTable({ sample: "empty", viewport: { width: 1366, height: 768 } });
  const [card, chat] = await Promise.all(["#chat .tp-card", "#chat"].map((each) => guide.locator(each).boundingBox()));
  expect(card.y).toBeGreaterThanOrEqual(chat.y);
  expect(card.y + card.height).toBeLessThanOrEqual(chat.y + chat.height);
  expect(await player1.evaluate("ui.sidebar.expanded")).toBe(false);
});

test.each(["fight", "delve"])("the %s sample opens with the tracker and the chat in view", async (sample) => {
  const table = await openTable({ sample });
  for (const seat of table.seats)
    expect([await seat.isVisible("#combat"), await seat.isVisible("#chat")]).toEqual([true, true]);
});

test("a message floats for five seconds, in the seats whose chat is out of view", async () => {
  const table = await openProbe({ closed: true });
  await table.guide.click("[data-tab=chat]");
  await table.page.clock.install();
  await table.page.clock.pauseAt(Date.now() + 60_000);
  const floating = () => Promise.all(table.seats.map((seat) => seat.locator("#chat-notifications li").count()));
  await table.guide.evaluate(`void ChatMessage.create({ content: "Psst" })`);
  await table.idle();
  await table.page.clock.runFor(4900);
  expect(await floating()).toEqual([0, 1]);
  await table.page.clock.runFor(200);
  expect(await floating()).toEqual([0, 0]);
});

test("a dragged token turns to face its path, unless its rotation is locked", async () => {
  const table = await openProbe({ seats: ["guide"] });
  await table.guide.evaluate(`token("Two").update({ lockRotation: true }).then(() => {})`);
  const turned = async (name, squares) => {
    await table.dragToken("guide", name, squares);
    return (await table.token("guide", name)).locator(".token-art").evaluate(({ style }) => style.rotate);
  };
  expect([await turned("One", [2, 0]), await turned("One", [0, -1]), await turned("Two", [2, 0])]).toEqual([
    "270deg",
    "180deg",
    "0deg",
  ]);
});

test("the chat log is exported as text: the speaker, the stored content and each roll", async () => {
  const table = await openProbe({ seats: ["guide"] });
  await table.dice("guide", [3, 4]);
  await table.guide.evaluate(async () => {
    await ChatMessage.create({ content: "<div>Fish &amp; <b>chips</b></div><div>Peas</div>" });
    await new Roll("2d6 + 1").toMessage({ flavor: "Not exported", speaker: { alias: "Zoë" } });
  });
  const file = await table.downloaded(() => table.guide.getByRole("button", { name: "Export the chat log" }).click());
  const log = file.replaceAll(/^\[.*?\]/gm, "[time]");
  expect(log).toMatch(/^\[time\] Guide\nFish & chips\nPeas\n-+\n\[time\] Zoë\n8\n2d6 \+ 1 = 7 \+ 1 = 8$/);
});

test.each([
  ["UTF-16 by its byte-order mark", (json) => Buffer.from(`\uFEFF${json}`, "utf16le"), "Zoë"],
  ["anything else as UTF-8", (json) => Buffer.from(json, "latin1"), "Zo\uFFFD"],
])("Import data reads %s", async (_, encode, name) => {
  const { guide } = await openProbe({ seats: ["guide"] });
  await guide.evaluate("void (window.imported = hero).importFromJSONDialog()");
  const buffer = encode(JSON.stringify({ name: "Zoë", type: "hero" }));
  await guide.setInputFiles("input[type=file]", { name: "zoe.json", mimeType: "application/json", buffer });
  await guide.click(".dialog [data-action=ok]");
  await expect.poll(() => guide.evaluate("imported.name")).toBe(name);
});
