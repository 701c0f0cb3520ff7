import { expect, test } from "vitest";
import { text, texts } from "../../harness/seat.ts";
import { sit } from "../../harness/sitting.ts";
import { hazard, parts, results, rowOf, skillRow, total } from "../../puppets/fight.ts";

const NAME = `Zoë's "Pin" <img src=x onerror=alert(1)> & 刀 $& {name}`;
const SHIFT = { modifiers: ["Shift"] };

test("an odd name reads as typed on sheets, cards, tooltips, dialogs, notices and the tracker", async () => {
  const { table, guide, player1, notices } = await sit();
  const expectNoMarkup = async () => {
    for (const seat of [guide, player1]) expect(await seat.find('img[src="x"]').count()).toBe(0);
  };
  await guide.run(async ({ api, item, token }, name) => {
    await api.setVenue(name);
    await token("Lefty").update({ name: `L ${name}` });
    for (const old of ["Tommy gun", "Ranged weapon"]) await item("Dot", old).update({ name });
  }, NAME);
  const sheet = await player1.sheet("Dot");
  await sheet.locator("input[name=name]").fill(NAME);
  await player1.click(sheet.locator(".tp-route"));
  await player1.target("L Zoë");
  expect(await sheet.locator("input[name=name]").inputValue()).toBe(NAME);
  for (const place of [".window-title", ".tp-route", ".tp-panel > header .tp-hint >> nth=0"])
    expect(await text(sheet.locator(place))).toContain(NAME);
  expect((await guide.order()).slice(0, 3)).toEqual([NAME, "Knuckles", `L ${NAME}`]);
  expect(await text(player1.find("#combat [data-action=attack]"))).toContain(NAME);

  const gun = rowOf(sheet, "Zoë");
  await gun.locator(".tp-use").hover();
  expect(await text(player1.find("#tooltip"))).toContain(`${NAME}: 2d6 +7`);
  await player1.pressOnRow(gun, "deleteItem");
  expect(await text(player1.dialog)).toContain(`Delete ${NAME}?`);
  expect(await text(player1.dialog.locator("p"))).toContain(NAME);
  await expectNoMarkup();
  await table.page.keyboard.press("Escape");
  await player1.click(gun.locator(".tp-use"), SHIFT);
  expect(await text(player1.dialog.locator(".window-title"))).toBe(NAME);
  await player1.dice(4, 5);
  await player1.answer({ approach: NAME });
  expect(await texts(guide.find("#chat .chat-message").last().locator(".message-sender, h3, .tp-approach"))).toEqual([
    NAME,
    NAME,
    NAME,
  ]);
  expect(await parts(guide.card)).toEqual([`${NAME} +4`, `${NAME} +3`]);
  expect(await results(guide.card)).toEqual([`L ${NAME} 2 wounds`]);

  await gun.dragTo(player1.find("[data-slot='1']"), { sourcePosition: { x: 12, y: 20 } });
  await player1.dice(1, 1);
  await table.idle();
  await player1.click("[data-slot='1']");
  expect([await player1.find("[data-slot='1']").getAttribute("aria-label"), await total(guide.card)]).toEqual([
    NAME,
    9,
  ]);

  await player1.pressOnRow(gun, "showItem");
  expect(await text(guide.card.locator("h3"))).toBe(NAME);
  await player1.run(({ api, actor }) => api.attack(actor("L Zoë")));
  expect(notices()).toEqual([expect.stringContaining(`L ${NAME}`)]);
  await hazard(guide, "Zoë", 5, { name: NAME });
  expect((await text(guide.card.locator(".tp-postcard"))).split(NAME)).toHaveLength(3);
  await player1.press(sheet, "newVacation");
  expect(await text(sheet.locator(".tp-stamps"))).toBe(`${NAME} ${NAME}`);
  await player1.pressOnRow(gun, "editItem");
  expect(await player1.find(".tp-item-sheet input[name=name]").inputValue()).toBe(NAME);
  await expectNoMarkup();
});

test("scroll, focus and typed text survive a wound", async () => {
  const { table, guide, player1 } = await sit();
  const { keyboard } = table.page;
  const sheet = await player1.sheet("Dot");
  const typeThrough = async (field, [before, after], count) => {
    await field.scrollIntoViewIfNeeded();
    await field.selectText();
    await keyboard.type(before);
    const { y } = await field.boundingBox();
    await hazard(guide, "Dot", 1);
    expect(await sheet.locator(".tp-track [aria-pressed=true]").count()).toBe(count);
    expect(Math.abs((await field.boundingBox()).y - y)).toBeLessThan(1);
    await keyboard.type(after);
  };
  // The wound also ends Dot's turn, so that every part of the sheet is drawn again.
  await guide.run(() => Hooks.on("createChatMessage", () => void game.combat.update({ turn: game.messages.size % 2 })));
  await typeThrough(skillRow(sheet, "Healing magic").locator("input"), ["1", "2"], 1);
  await player1.click(sheet.getByLabel("Edit text"));
  await typeThrough(sheet.locator(".ProseMirror"), ["Wish you", " were here"], 2);
  await player1.click(sheet.getByLabel("Save text"));
  await typeThrough(sheet.locator("input[name=name]"), ["Dot ", "Com"], 3);
  await keyboard.press("Tab");
  await table.idle();
  const stored = await guide.read(({ actor, item }) => {
    const { name, system } = actor("Dot");
    return [name, system.notes.replace("&nbsp;", " "), system.wounds.value, item("Dot", "Healing").system.points];
  });
  expect(stored).toEqual(["Dot Com", expect.stringContaining("Wish you were here"), 3, 12]);
});
