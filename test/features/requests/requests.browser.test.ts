import { expect, test } from "vitest";
import { texts } from "../../harness/seat.ts";
import { sit } from "../../harness/sitting.ts";
import { plainAnswer, THREE } from "../../puppets/fight.ts";

test("a request gives each vacationer a button with their own odds, and gathers the answers on one card", async () => {
  const { guide, player1, player2 } = await sit({ seats: THREE });
  await guide.tool("request");
  await guide.answer({ skill: "Ranged weapon", difficulty: 12 });
  // Above 12: Dot's +4 does it 10 times in 36; Scoop's +2 does it 3 times, with a second try.
  const buttons = (seat) => texts(plainAnswer(seat));
  expect([await buttons(player1), await buttons(player2)]).toEqual([["Roll 28%"], ["Roll 16%"]]);
  await Promise.all([player1.dice(4, 5), player2.dice(1, 1, 6, 6)]);
  await player1.click(plainAnswer(player1), { clickCount: 2 });
  await player2.click(plainAnswer(player2));
  expect(await texts(guide.card.locator(".tp-result"))).toEqual(["Success", "Failure"]);
  await player2.press(player2.card, "retry");
  await guide.click(guide.card.locator("summary").first());
  await guide.type(guide.card.getByLabel("Difficulty", { exact: true }).first(), 13);
  expect(await texts(player1.card.locator(".tp-result"))).toEqual(["Failure", "Success"]);
  expect(await player1.find("#chat .chat-message:visible").count()).toBe(1);

  await player1.press(player1.card, "undo");
  expect(await texts(player1.cards.first().locator("[data-action=answer]:not([data-tool])"))).toEqual(["Roll 17%"]);
  expect(await guide.find("#chat .tp-card[data-undone]:visible").count()).toBe(1);
  await guide.run(({ message }) => message(0).delete());
  expect(await player1.find("#chat .chat-message:visible").count()).toBe(2);

  await guide.tool("request");
  await guide.dialog.getByLabel("Dot Matrix").click();
  await guide.answer({ skill: "" });
  expect([await buttons(player1), await buttons(player2)]).toEqual([[], ["Roll 0%"]]);
});
