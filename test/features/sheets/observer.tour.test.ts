import { expect, test } from "vitest";
import { text } from "../../harness/seat.ts";
import { sit } from "../../harness/sitting.ts";

test("an observer gets a sheet that changes nothing, and a limited viewer a name and a picture", async () => {
  const { guide, player1 } = await sit();
  const notes = '<p>Owes money.</p><section class="secret"><p>Is a robot.</p></section>';
  await guide.update("Scoop", { "ownership.default": 2, "system.notes": notes });
  const sheet = await player1.sheet("Scoop");
  expect(await text(sheet)).toMatch(/Sawn-off shotgun.*Owes money/);
  expect(await sheet.innerHTML()).not.toContain("robot");
  expect(await sheet.locator(".window-content :is(button, input, select):enabled").count()).toBe(0);

  await guide.update("Scoop", { "ownership.default": 1 });
  expect((await sheet.locator(".window-content").innerText()).trim()).toBe("Scoop Tomorrow");
  expect(await sheet.locator(".window-content img:visible").count()).toBe(1);
  await guide.update("Scoop", { "ownership.default": 3 });
  expect(await sheet.locator("input[name=name]").isEditable()).toBe(true);

  await guide.run(async ({ token }) => {
    await game.actors.getName("Big Sal").update({ "ownership.default": 1, name: "Al Capone" });
    await token("Big Sal").update({ name: "Stranger" });
  });
  expect(await (await player1.sheet("Stranger")).innerHTML()).not.toMatch(/Capone|Violin/);
});
