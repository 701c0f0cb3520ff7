import { expect, test } from "vitest";
import { text } from "../harness/seat.ts";
import { delve, field, itemRow, pools } from "./delving.ts";

test("R8 R9 R12 traits are typed as they read, bad input is named, and typing survives a hit", async () => {
  const { table, guide, player1, notices } = await delve();
  const sheet = await player1.sheet("Hild");
  const age = sheet.locator('[name="system.traits.age"]');
  await player1.type(age, " 11 / 5 ");
  expect([await age.inputValue(), await field(guide, "Hild", "traits.age")]).toEqual([
    "11/5",
    { rating: 11, limit: 5 },
  ]);
  expect(await text(sheet)).toContain("21 years old");
  for (const typed of ["", "abc", "10/7", "0/4", "2.5/4"]) {
    await player1.type(age, typed);
    expect(await age.inputValue()).toBe("11/5");
  }
  expect(notices().join()).toMatch(
    /cannot be blank.*“abc” is not a trait.*limit must be.*rating must be.*“2.5\/4” is not/,
  );
  const hitDice = sheet.locator('[name="system.hitDice"]');
  for (const [typed, stored] of [
    ["1e9", 30],
    ["", 30],
    ["abc", 30],
    ["2.5", 3],
    ["-3", 1],
  ]) {
    await player1.type(hitDice, typed);
    expect([await hitDice.inputValue(), await field(guide, "Hild", "hitDice")]).toEqual([String(stored), stored]);
  }

  await player1.press(itemRow(sheet, "Boar spear"), "strike", { modifiers: ["Shift"] });
  const extra = player1.dialog.locator('[name="extra"]');
  for (const [typed, shown] of Object.entries({ "": "0", abc: "0", "2.5": "3", "1e9": "999", "-3": "-3" })) {
    await player1.type(extra, typed);
    expect([typed, await extra.inputValue()]).toEqual([typed, shown]);
  }
  await player1.dice(1, 1);
  await player1.answer({ opposingExtra: "" });
  expect(await pools(guide.card)).toEqual([[1], [1]]);

  const coins = sheet.locator('[name="system.coins"]');
  await player1.run(({ actor }) => actor("Hild").sheet.setPosition({ height: 260 }));
  await coins.evaluate((input) => input.scrollIntoView({ block: "center" }));
  await coins.selectText();
  await table.page.keyboard.type("12");
  await table.page.keyboard.type("3");
  const scrolled = () => sheet.locator(".window-content").evaluate(({ scrollTop }) => scrollTop);
  const before = await scrolled();
  expect(before).toBeGreaterThan(0);
  await guide.update("Hild", { "system.hits.value": 1, "system.cursed": true });
  await table.page.keyboard.type("4");
  expect(await scrolled()).toBe(before);
  await table.page.keyboard.press("Tab");
  await table.idle();
  expect(await field(guide, "Hild", "coins")).toBe(1234);
});
