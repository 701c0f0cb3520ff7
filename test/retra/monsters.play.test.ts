import { expect, test } from "vitest";
import { sit } from "../harness/sitting.ts";

test("R37 a pasted line is previewed, becomes a creature, and stays text in its notes", async () => {
  const { guide } = await sit({ seats: ["guide"], sample: "delve" });
  const line = "Ghoul: AC 9, HD 2, Att 2 × claw (1d3 + paralysis), MV 90' (30') <img src=x> [[/r 1d6]]";
  await guide.tool("monster");
  await guide.dialog.locator('[name="line"]').fill(line);
  expect(await guide.dialog.locator("output").textContent()).toMatch(/Armor: No[^]*Not understood: <img/);
  await guide.press(guide.dialog, "submit");
  const ghoul = await guide.read(() => game.actors.getName("Ghoul").toObject());
  expect(ghoul.system).toMatchObject({ hitDice: 2, armor: "none", traits: { move: { rating: 8, limit: 4 } } });
  expect(ghoul.items).toMatchObject([
    { name: "Claw", system: { attacks: 2, gives: { condition: "paralysed", rounds: 2 } } },
  ]);
  expect(ghoul.img).toContain("ghoul.svg");
  expect(await guide.find(".tp-sheet").textContent()).toContain(line);
});
