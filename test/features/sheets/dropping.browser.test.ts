import { expect, test } from "vitest";
import { text, texts } from "../../harness/seat.ts";
import { sit } from "../../harness/sitting.ts";
import { rowOf, skillRow } from "../../puppets/fight.ts";

const BY_PICTURE = { sourcePosition: { x: 12, y: 20 } };
const names = (seat, who) => seat.read(({ actor }, name) => actor(name).items.map((item) => item.name), who);
/** Makes a world item, and drags it from the sidebar to a sheet. */
async function drop(guide, sheet, data) {
  await guide.run(async (_, item) => {
    await Item.create(item);
    ui.sidebar.changeTab("items", "primary");
  }, data);
  await guide.find("#items .directory-item").filter({ hasText: data.name }).dragTo(sheet.locator(".tp-stub"));
  await guide.table.idle();
}

test("a drop makes one copy after ten re-renders, a drag within the sheet sorts, and Retra's item is refused", async () => {
  const { table, guide, notices } = await sit();
  const sheet = await guide.sheet("Dot");
  const before = await names(guide, "Dot");
  await guide.run(async ({ actor }) => {
    for (let time = 1; time <= 10; time++) {
      await actor("Dot").update({ "system.wounds.value": time % 2 });
      await actor("Dot").sheet.render();
    }
  });
  await drop(guide, sheet, { type: "equipment", name: "Derringer" });
  expect(await names(guide, "Dot")).toEqual([...before, "Derringer"]);

  await rowOf(sheet, "Hatpin").dragTo(rowOf(sheet, "Tommy gun"), BY_PICTURE);
  await table.idle();
  const attacks = await texts(sheet.locator("[data-action=attack] .tp-name"));
  expect(attacks.indexOf("Hatpin")).toBeLessThan(attacks.findIndex((name) => name.startsWith("Tommy gun")));
  expect(await text(guide.row("Dot").locator("[data-action=attack]"))).toContain("Tommy gun");

  await drop(guide, sheet, { type: "skill", name: "Tinkering", system: { skill: "crafting", points: 4 } });
  expect(await skillRow(sheet, "Crafting").locator("input").inputValue()).toBe("4");
  await drop(guide, sheet, { type: "weapon", name: "Glaive" });
  expect(notices()).toEqual(["Glaive is from Retra, and this character plays Time Puppets."]);
  expect(await names(guide, "Dot")).toEqual([...before, "Derringer"]);
});
