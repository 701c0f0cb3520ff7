import { expect, test } from "vitest";
import { openTable } from "../../harness/index.ts";
import { conditionsTrial } from "./model/conditions.ts";

test.each([
  { game: "puppets", seeds: [1, 2] },
  { game: "retra", seeds: [1, 2] },
] as const)(
  "conditions in $game are given, run out and are undone just as an independent ledger says",
  async (run) => {
    const table = await openTable({ seats: ["guide", "player2"] });
    const counts = [];
    for (const seed of run.seeds) counts.push(await conditionsTrial(table, run.game, seed));
    for (const kind of ["undone", "ticks", "missed", "expired"])
      expect(
        counts.some((count) => count[kind] > 0),
        kind,
      ).toBe(true);
  },
  120_000,
);
