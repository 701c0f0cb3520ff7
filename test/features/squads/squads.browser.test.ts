import { expect, test } from "vitest";
import { text, texts } from "../../harness/seat.ts";
import { sit } from "../../harness/sitting.ts";
import { rowOf, wounds } from "../../puppets/fight.ts";

test("P40 P43 P44 a player takes cover and hands over her gin, and the Guide plays the gang's turn and undoes it", async () => {
  const { table, guide, player1 } = await sit({ viewport: { width: 1366, height: 768 } });
  await player1.press(player1.row("Dot"), "openConditions");
  await player1.click(".tp-condition-picker [data-key=cover]");
  await player1.pressOnRow(rowOf(await player1.sheet("Dot"), "Medicinal gin"), "giveItem");
  await player1.answer();
  expect(await text(guide.card)).toContain("From Dot Matrix to Scoop Tomorrow");
  await player1.closeWindows();
  await player1.press(player1.row("Dot"), "endTurn");

  // Each adds 3, so in the open the first two would wound.
  await guide.dice(4, 5, 5, 6, ...Array(8).fill(1));
  await guide.press(guide.find("#combat"), "playTurn");
  await table.screenshot("squad-turn");
  expect((await texts(player1.card.locator(".tp-shot"))).slice(0, 2)).toEqual([
    expect.stringMatching(/^Knuckles \d+ v 14 Miss/),
    expect.stringMatching(/^Knuckles \d+ v 14 1 wound/),
  ]);
  expect([await wounds(player1, "Dot"), await guide.acting()]).toEqual([[1], "Big Sal"]);
  await guide.press(guide.card, "undo");
  expect([await wounds(player1, "Dot"), await guide.acting()]).toEqual([[0], "Big Sal"]);
});
