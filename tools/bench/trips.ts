/** The end of a trip, with a usual chat log and one ten times as long. */
import type { Rig } from "../../test/harness/rig.ts";
import type { Table } from "../../test/harness/table.ts";
import { PUPPETS } from "./casts.ts";
import { type Row, inTurn, ratioGoal } from "./figures.ts";
import { type Timing, medians, time } from "./stopwatch.ts";
import { USUAL, VIEWPORT, attackOnce, undoLast, withLog } from "./worlds.ts";

const RUNS = 5;

/** It is undone afterwards, so that each run ends the same long trip and locks the same cards. */
async function newVacation(table: Table): Promise<Timing> {
  const timing = await time(table, {
    seat: "guide",
    macro: "await game.system.api.newVacationForAll()",
    shows: '#chat .chat-log > :last-child .tp-card[data-state=""] [data-action="scrapbook"]',
  });
  await undoLast(table);
  return timing;
}

export async function trips(rig: Rig): Promise<Row[]> {
  const withCards = async (length: number): Promise<Table> => {
    const table = await rig.open({ viewport: VIEWPORT });
    await attackOnce(table, PUPPETS, "Big Sal");
    await table.load(withLog(await table.dump(), length));
    await table.openSidebars();
    return table;
  };
  const [short, long] = [await withCards(USUAL.cards), await withCards(USUAL.cards * 10)];
  const [few, many] = await inTurn(
    RUNS,
    () => newVacation(short),
    () => newVacation(long),
  );
  await Promise.all([short.close(), long.close()]);
  const figure = `A new vacation with ten times the usual ${USUAL.cards} cards in the log: work`;
  return [ratioGoal(figure, 1.2, medians(few).work, medians(many).work)];
}
