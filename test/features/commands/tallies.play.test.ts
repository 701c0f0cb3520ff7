import { expect, test } from "vitest";
import { text } from "../../harness/seat.ts";
import { sit } from "../../harness/sitting.ts";

test("a tally outlives the chat log, and can still be cleared when it is full", async () => {
  const { guide } = await sit({ seats: ["guide"] });
  const clearLog = () => guide.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
  async function mark(name = "Noise") {
    await guide.say(`[[/tally 3 ${name}]]`);
    await guide.click(guide.find('#chat [data-action="perform"]').last());
    return text(guide.card.locator(".tp-tally"));
  }
  for (let marks = 0; marks < 3; marks++) await mark();
  await guide.press(guide.card, "undo");
  await clearLog();
  expect([await mark("Alarm"), await mark()]).toEqual(["1 of 3", "3 of 3"]);
  await clearLog();
  expect(await mark()).toBe("3 of 3");
  await guide.press(guide.card, "clearTally");
  expect([await mark(), await mark("Alarm")]).toEqual(["1 of 3", "2 of 3"]);
});
