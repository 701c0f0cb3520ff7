import { expect, test } from "vitest";
import { sit } from "../harness/sitting.ts";
import { rowOf, skillRow } from "./fight.ts";

const SHIFT = { modifiers: ["Shift"] };

test("whatever is typed in a number field, a valid number is stored, shown and rolled", async () => {
  const { guide, notices } = await sit();
  /** The field shows `start`, and takes whole numbers from `least` to `most`. */
  const abuse = async (field, [start, least, most], stored?) => {
    const expected = { "": start, abc: start, "-3": Math.max(-3, least), "2.5": 3, "1e9": most };
    for (const [typed, value] of Object.entries(expected)) {
      await guide.type(field, typed);
      expect([typed, await field.inputValue()]).toEqual([typed, String(value)]);
      if (stored) expect(await guide.read(stored)).toBe(value);
    }
    expect(notices()).toContainEqual(expect.stringContaining(`whole number from ${least} to ${most}`));
  };
  let sheet = await guide.sheet("Lefty");
  await abuse(sheet.locator("[name='system.wounds.value']"), [0, 0, 4], (l) => l.actor("Lefty").system.wounds.value);
  await abuse(sheet.getByLabel("Capacity"), [4, 1, 999], ({ actor }) => actor("Lefty").system.wounds.max);
  sheet = await guide.sheet("Dot");
  const crafting = skillRow(sheet, "Crafting");
  await abuse(crafting.locator("input"), [3, 0, 99], ({ item }) => item("Dot", "Crafting").system.points);
  await guide.click(crafting.locator(".tp-use"), SHIFT);
  await abuse(guide.dialog.getByLabel("Modifier"), [0, -999, 999]);
  await guide.dialog.getByLabel("Modifier").fill("");
  await guide.dice(1, 2);
  await guide.answer();
  expect(await guide.read(({ message }) => message().rolls[0].total)).toBe(102);
  await guide.click(guide.card.locator("summary").first());
  await abuse(guide.card.getByLabel("Difficulty"), [10, -999, 999], ({ message }) => message().system.difficulty);
  await guide.pressOnRow(rowOf(sheet, "Hatpin"), "editItem");
  const points = guide.find(".tp-item-sheet").getByLabel("Points");
  await abuse(points, [2, 0, 99], ({ item }) => item("Dot", "Hatpin").system.points);
  const override = guide.row("Big Sal").locator(".tp-initiative");
  for (const [typed, shown] of Object.entries({ "": "4", abc: "4", "-3": "0", "2.5": "3", "1e9": "5" })) {
    await guide.type(override, typed);
    expect([typed, await override.inputValue()]).toEqual([typed, shown]);
  }
  expect(await guide.find("body").innerText()).not.toMatch(/NaN|undefined/);
});
