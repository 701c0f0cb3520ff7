import { expect, test } from "vitest";
import { openProbe } from "./probe-system.ts";

test("a sheet saves its form, follows other seats, and is read-only for an observer", async () => {
  const table = await openProbe({ seats: ["guide", "player1", "player2"] });
  await table.guide.evaluate(`hero.update({ "ownership.default": 2 }).then(() => {})`);
  await table.idle();
  for (const seat of [table.player1, table.player2]) await seat.evaluate("void hero.sheet.render(true)");
  await table.player1.fill("input[name=name]", "Zoë");
  await table.player1.press("input[name=name]", "Tab");
  await table.idle();
  expect(await table.player2.inputValue("input[name=name]")).toBe("Zoë");
  expect(await table.player2.isDisabled("input[name=name]")).toBe(true);
});

test("an adventure imports once, and its journal has links, enrichers and secrets", async () => {
  const table = await openProbe();
  const { guide, player1 } = table;
  await guide.click("[data-tab=compendium]");
  await guide.getByRole("button", { name: "Trips" }).click();
  for (let time = 0; time < 2; time++) {
    await guide.getByRole("button", { name: "Picnic" }).click();
    await guide.getByRole("button", { name: "Import adventure" }).click();
    if (time > 0) await guide.click(".dialog [data-action=yes]");
    await table.idle();
  }
  const held = `fromUuid("Compendium.time-puppets.trips.Adventure.trip000000000001").then(({ journal }) => [journal.size, [...journal][0].id])`;
  expect(await guide.evaluate(held)).toEqual([1, "journal000000001"]);
  expect(await player1.evaluate("game.journal.map(({ pages }) => pages.size)")).toEqual([1]);
  for (const seat of table.seats) {
    await seat.click("[data-tab=journal]");
    await seat.getByRole("button", { name: "Notes", exact: true }).click();
    await seat.getByText("Wave").click();
    expect(await seat.evaluate("events")).toEqual(["waved"]);
  }
  expect(await Promise.all(table.seats.map((seat) => seat.getByText("Wasps").count()))).toEqual([1, 0]);
  await table.dice(guide, [6]);
  await guide.getByRole("link", { name: "Weather" }).click();
  await guide.getByRole("button", { name: "Roll 1d6" }).click();
  await expect.poll(() => player1.textContent(".message-content strong")).toBe("Sun");
});

test("the chat draws only its newest batch, and every copy of a message follows an update", async () => {
  const table = await openProbe();
  await table.guide.evaluate(
    `ChatMessage.createDocuments(Array.from({ length: 120 }, (_, n) => ({ content: "Old " + n }))).then(() => {})`,
  );
  await table.guide.evaluate(`ChatMessage.create({ content: "Before" }).then(() => {})`);
  await table.idle();
  expect(await table.player1.locator(".chat-message").count()).toBe(51);
  const late = await table.join("player2");
  expect(await late.locator(".chat-message").count()).toBe(50);
  await late.evaluate(
    "{ const last = game.messages.contents.at(-1); ui.chat.popOut(last); void ui.chat.notify(last); }",
  );
  await table.guide.evaluate(`game.messages.contents.at(-1).update({ content: "After" }).then(() => {})`);
  await table.idle();
  expect(await late.getByText("After").count()).toBe(3);
});

test("an address that names no seat says so", async () => {
  await expect(openProbe({ seats: ["goblin"] })).rejects.toThrow(/the seat "goblin". Choose from: guide, /);
});
