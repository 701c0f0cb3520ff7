import { expect, test } from "vitest";
import { sit } from "../../harness/sitting.ts";
import { strike } from "../../puppets/fight.ts";

test("a card's working unfolds by keyboard, and the fold, the focus and typing outlast a redraw", async () => {
  const { guide, player1, table } = await sit();
  const { keyboard } = table.page;
  await strike(player1, "Dot", "Lefty", [4, 5]);
  const isUnfolded = (seat) => seat.card.locator(".tp-parts").isVisible();
  expect(await isUnfolded(player1)).toBe(false);
  // Foundry would pause the game on a Space that reached it.
  await player1.run(() => window.addEventListener("keydown", ({ key }) => (window.reached = key)));
  await player1.card.locator("summary").focus();
  await keyboard.press("Space");
  expect([await isUnfolded(player1), await player1.read(() => window.reached === " ")]).toEqual([true, false]);

  await guide.run(({ api, actor, message }) => api.retarget(message(), [actor("Knuckles")]));
  expect([await isUnfolded(player1), await isUnfolded(guide)]).toEqual([true, false]);
  await keyboard.press("Enter");
  expect(await isUnfolded(player1)).toBe(false);

  await guide.run(({ api }) => api.request("task crafting routine"));
  const approach = player1.card.getByLabel("How do you go about it?");
  await approach.click();
  await keyboard.type("With a ");
  await guide.run(({ api, message }) => api.setDifficulty(message(), 8));
  await keyboard.type("hairpin");
  expect(await approach.inputValue()).toBe("With a hairpin");
});
