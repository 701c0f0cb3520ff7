import { expect, test } from "vitest";
import { delve } from "../../retra/delving.ts";
import { give, holders, leaveAfter, undo } from "./handing.ts";

test.each([1, 2, 3, 4])(
  "a GM who leaves after %i writes of a stack's move, and of its undo, miscounts nothing",
  async (writes) => {
    const { table, guide, player1 } = await delve();
    for (const [act, after] of [
      [() => give(player1, "Hild", "Torch", "Wick", 3), ["Hild 1", "Wick 3"]],
      [() => undo(player1), ["Hild 4"]],
    ]) {
      await leaveAfter(guide, writes, act);
      await table.join("guide");
      expect(await holders(guide, "Torch")).toEqual(after);
    }
  },
);
