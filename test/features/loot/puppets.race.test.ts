import { expect, test } from "vitest";
import { sit } from "../../harness/sitting.ts";
import { strike, wounds } from "../../puppets/fight.ts";
import { give, holders, leaveAfter, undo } from "./handing.ts";

test("with the GM away, an item can be neither given twice nor used after it was given", async () => {
  const { table, guide, player2, notices } = await sit({ seats: ["guide", "player2"] });
  await table.leave("guide");
  await give(player2, "Scoop", "Flash powder", "stash");
  await give(player2, "Scoop", "Flash powder", "Dot");
  expect(notices().join()).toContain("has no Flash powder left");
  await strike(player2, "Scoop", "Lefty", [6, 6], "Flash powder");
  await table.join("guide");
  expect([await holders(guide, "Flash powder"), await wounds(guide, "Lefty")]).toEqual([["Stash"], [0]]);
});

test.each([0, 1, 2, 3, 4])(
  "a GM who leaves after %i writes of a move, and of its undo, loses nothing",
  async (writes) => {
    const { table, guide, player1 } = await sit();
    const interrupted = (act) => leaveAfter(guide, writes, act);
    await interrupted(() => give(player1, "Dot", "Hatpin", "Lefty"));
    await table.join("guide");
    expect(await holders(guide, "Hatpin")).toEqual(["Lefty"]);
    await interrupted(() => undo(player1));
    await table.join("guide");
    expect(await holders(guide, "Hatpin")).toEqual(["Dot"]);
    // This one is undone while it is half made.
    await interrupted(() => give(player1, "Dot", "Hatpin", "Scoop"));
    await undo(player1);
    await table.join("guide");
    expect([await holders(guide, "Hatpin"), await guide.read(({ actor }) => actor("Dot").system.lent)]).toEqual([
      ["Dot"],
      [],
    ]);
  },
);
