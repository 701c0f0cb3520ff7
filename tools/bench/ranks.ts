/** From a name to a foe of the wanted strength. */
import type { Rig } from "../../test/harness/rig.ts";
import { type Row, goal } from "./figures.ts";
import { closeWindows, run } from "./stopwatch.ts";

/** The first is as strong as it sounds, and the second is wanted stronger. */
const WANTED = [
  ["War elephant", "monster"],
  ["Baker", "boss"],
] as const;

/** Counts the clicks that the page receives once a local has its name, until it has the rank. */
export async function ranks(rig: Rig): Promise<Row> {
  const table = await rig.open({ sample: "empty", seats: ["guide"] });
  const { guide } = table;
  await run(table, "guide", `addEventListener("click", () => window.clicks++, { capture: true })`);
  const counts: number[] = [];
  for (const [name, rank] of WANTED) {
    const hasRank = (): Promise<boolean> => guide.evaluate(`game.actors.getName("${name}").system.rank === "${rank}"`);
    await closeWindows(table, "guide");
    await run(
      table,
      "guide",
      `window.clicks = 0; await Actor.create({ type: "local", name: "${name}" }, { renderSheet: true })`,
    );
    if (!(await hasRank())) await guide.click(`.tp-sheet [data-action="setRank"][data-key="${rank}"]`);
    await table.idle();
    if (!(await hasRank())) throw new Error(`${name} did not become a ${rank}.`);
    counts.push(await guide.evaluate<number>("window.clicks"));
  }
  await table.close();
  const figure = "Clicks from a name to a foe of the rank that it suggests, and of another";
  return goal(figure, "≤ 1", counts.join(" and "), Math.max(...counts) <= 1);
}
