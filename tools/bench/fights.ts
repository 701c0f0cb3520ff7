/** From a note to a begun fight, with 5 foes and with 50. */
import type { Rig } from "../../test/harness/rig.ts";
import type { Table } from "../../test/harness/table.ts";
import { type Cast, many, seeded } from "./casts.ts";
import { type Row, goal, inTurn, ratioGoal } from "./figures.ts";
import { type Timing, medians, run, time } from "./stopwatch.ts";
import { USUAL, VIEWPORT } from "./worlds.ts";

const RUNS = 5;
const SIZES = [5, 50] as const;
const BUTTON = '#chat [data-action="perform"]';

async function openNote(rig: Rig, cast: Cast, foes: number, seed: number): Promise<Table> {
  const random = seeded(seed);
  const party = many(USUAL.characters, (index) => ({ ...cast.character(random, 0), name: `Character ${index}` }));
  const table = await rig.open({ sample: "empty", seats: ["guide"], viewport: VIEWPORT });
  await run(
    table,
    "guide",
    `await game.settings.set("time-puppets", "game", "${cast.id}");
    await Actor.createDocuments(${JSON.stringify([{ ...cast.soldier, name: "Soldier" }, ...party])});
    await ChatMessage.create({ content: "[[/fight ${foes} Soldier]]" })`,
  );
  await table.join("player1");
  await table.openSidebars();
  return table;
}

function clear(table: Table): Promise<void> {
  const macro = `await game.combat?.delete();
    await canvas.scene.deleteEmbeddedDocuments("Token", canvas.scene.tokens.map(({ id }) => id));
    ui.sidebar.changeTab("chat", "primary")`;
  return run(table, "guide", macro);
}

async function begin(table: Table): Promise<Timing> {
  await clear(table);
  return time(table, { seat: "guide", click: BUTTON, shows: "#combat [aria-current]", showsIn: "player1" });
}

/** Counts the clicks that the page receives, and the writes, until all the foes are in round 1. */
async function counted(table: Table, foes: number): Promise<{ clicks: number; writes: number }> {
  await clear(table);
  await run(table, "guide", `window.clicks = 0; addEventListener("click", () => window.clicks++, { capture: true })`);
  const writes = await table.writesDuring(() => table.guide.click(BUTTON));
  const isBegun = await table.guide.evaluate<boolean>(
    `game.combat?.round === 1 && game.combat.combatants.size === ${foes + USUAL.characters}`,
  );
  if (!isBegun) throw new Error(`One click did not begin a fight with ${foes} foes.`);
  return { clicks: await table.guide.evaluate<number>("window.clicks"), writes: writes.length };
}

export async function fights(rig: Rig, cast: Cast, seed: number): Promise<Row[]> {
  const [few, crowd] = [await openNote(rig, cast, SIZES[0], seed), await openNote(rig, cast, SIZES[1], seed)];
  const counts = [await counted(few, SIZES[0]), await counted(crowd, SIZES[1])];
  const [small, large] = await inTurn(
    RUNS,
    () => begin(few),
    () => begin(crowd),
  );
  await Promise.all([few.close(), crowd.close()]);
  const countGoal = (what: "clicks" | "writes", most: number): Row =>
    goal(
      `${cast.title}: ${what} from a note to a begun fight, with ${SIZES.join(" and ")} foes`,
      `≤ ${most}`,
      counts.map((count) => count[what]).join(" and "),
      counts.every((count) => count[what] <= most),
    );
  return [
    countGoal("clicks", 1),
    countGoal("writes", 6),
    ratioGoal(
      `${cast.title}: starting a fight, ${SIZES.join(" → ")} foes`,
      12,
      medians(small).work,
      medians(large).work,
    ),
  ];
}
