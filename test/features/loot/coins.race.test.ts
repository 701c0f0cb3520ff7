import { expect, test } from "vitest";
import { delve } from "../../retra/delving.ts";
import { leaveAfter, undo } from "./handing.ts";
import { pay, purses } from "./purses.ts";

test("with no GM and no stash yet, coins cannot be given twice, and a card for another's purse moves none", async () => {
  const { table, guide, player1, notices } = await delve();
  await table.leave("guide");
  await pay(player1, "Hild", "stash", 8);
  await pay(player1, "Hild", "Wick", 8);
  expect(notices()).toEqual([expect.stringContaining("did not have")]);
  await player1.run(({ actor, message }) => {
    const { type, system } = message().toObject();
    return ChatMessage.create({
      type,
      system: { ...system, coins: 1, from: { ...system.from, uuid: actor("Wick").uuid } },
    });
  });
  await table.join("guide");
  expect(await guide.read(purses)).toEqual([4, 7, 8]);
});

test.each([1, 2])(
  "a GM who leaves after %i writes of a payment, and of its undo, miscounts nothing",
  async (writes) => {
    const { table, guide, player1 } = await delve();
    for (const [act, after] of [
      [() => pay(player1, "Hild", "Wick", 12), [0, 19, 0]],
      [() => undo(player1), [12, 7, 0]],
    ]) {
      await leaveAfter(guide, writes, act);
      await table.join("guide");
      expect(await guide.read(purses)).toEqual(after);
    }
  },
);
