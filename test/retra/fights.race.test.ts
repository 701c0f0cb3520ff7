import { expect, test } from "vitest";
import { text } from "../harness/seat.ts";
import { delve, hits, spear } from "./delving.ts";
import { KING, three } from "./fighting.ts";

test("a hit waits for a GM, and counts once with two GMs, two tabs, a double click and two players", async () => {
  const { table, guide, player1, player2 } = await delve(three);
  /** Hild double-clicks for 1 hit in the instant that Wick casts for 2. */
  const volley = async () => {
    await Promise.all([player1.dice(6, 1, 1, 2), player2.dice(6, 1, 1, 2)]);
    await Promise.all([
      player1.row("Hild").getByRole("button", { name: "Boar spear" }).dblclick(),
      player2.start(({ api, actor }) =>
        api.cast(actor("Wick"), { spell: "Spiteful spark", target: actor("Barrow king") }),
      ),
    ]);
  };
  const expectHits = async (count) => {
    await table.idle();
    await expect.poll(() => player2.find("#chat .tp-notice").count()).toBe(0);
    await table.idle();
    for (const seat of [guide, player1, player2]) expect(await hits(seat, KING)).toEqual([count]);
  };
  await guide.update(KING, { "system.hitDice": 9 });
  await table.leave("guide");
  await spear(player1, KING);
  expect(await text(player1.card)).toContain("Waiting for a GM");
  await table.join("guide2");
  await table.join("guide");
  await expectHits(1);

  await player1.target(KING);
  await volley();
  await expectHits(4);

  await table.leave("guide2");
  await table.join("guide");
  await volley();
  await expectHits(7);

  // The tab that closes is the one that led.
  await table.leave("guide");
  await spear(player1, KING);
  await expectHits(8);
});
