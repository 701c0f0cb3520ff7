/** The goals for one attack, in the sample fight: its clicks, its writes and its time. */
import { meanBy } from "es-toolkit";
import type { Rig } from "../../test/harness/rig.ts";
import type { Table } from "../../test/harness/table.ts";
import { type Cast, PUPPETS, RETRA } from "./casts.ts";
import { SETTLED_ATTACK } from "./features.ts";
import { type Row, goal, inTurn, ratioGoal } from "./figures.ts";
import { type Timing, run, time } from "./stopwatch.ts";
import { VIEWPORT, aimAt, attackOnce, openWorld, undoLast, withLog } from "./worlds.ts";

const RUNS = 31;
const OLD_MESSAGES = 10_000;
/** As many as the chat draws. Against these, only the length of the log differs, and not what is on the page. */
const ON_SHOW = 50;
const TARGET = "Knuckles";
const TOKEN = `canvas.scene.tokens.getName("${TARGET}")`;
const BUTTON = '#combat [data-action="attack"]';

/** A wait is short or long by whether a frame is painted in the middle of it, so a median would jump between the two. */
function meanOf(timings: readonly Timing[], kind: keyof Timing): number {
  return meanBy(timings, (timing) => timing[kind]);
}

/** Three seats, so that the one that watches neither attacks nor settles. All see the target's bar. */
async function openFight(rig: Rig): Promise<Table> {
  const table = await rig.open({ seats: ["guide", "player1", "player2"], viewport: VIEWPORT });
  await run(table, "guide", `await ${TOKEN}.update({ displayBars: CONST.TOKEN_DISPLAY_MODES.ALWAYS })`);
  await attackOnce(table, PUPPETS, TARGET);
  return table;
}

/** A selector for the target's bar, once it is other than it is now. */
async function changedBar(table: Table): Promise<string> {
  const token = await table.token("player2", TARGET);
  const [id, style] = [
    await token.getAttribute("data-token-id"),
    await token.locator(".token-bar").getAttribute("style"),
  ];
  return `[data-token-id="${id}"] .token-bar:not([style="${style}"])`;
}

async function attack(table: Table, until: "wound" | "card"): Promise<Timing> {
  await table.dice("player1", PUPPETS.dice);
  const end =
    until === "wound" ? { shows: await changedBar(table), showsIn: "player2" as const } : { shows: SETTLED_ATTACK };
  const timing = await time(table, { seat: "player1", click: BUTTON, ...end });
  await undoLast(table);
  return timing;
}

async function bareWrites(table: Table): Promise<Timing> {
  const wounds = (value: number): string => `await ${TOKEN}.actor.update({ "system.wounds.value": ${value} })`;
  const macro = `await ChatMessage.create({ content: "Bang" }); ${wounds(2)}`;
  const timing = await time(table, { seat: "guide", macro, shows: await changedBar(table), showsIn: "player2" });
  await run(table, "guide", wounds(0));
  return timing;
}

/** Counts the clicks that reach each seat, and the writes, until the target is wounded. */
async function counts(table: Table): Promise<Row[]> {
  for (const seat of table.seats)
    await seat.evaluate(`window.clicks = 0; addEventListener("click", () => clicks++, { capture: true })`);
  await table.dice("player1", PUPPETS.dice);
  const writes = await table.writesDuring(() => table.player1.click(BUTTON));
  const wounded = await table.player2.evaluate(
    `${TOKEN}.actor.system.wounds.value > 0 && ${TOKEN}.actor.system.health.value > 0`,
  );
  if (!wounded) throw new Error(`One click did not leave ${TARGET} wounded and alive.`);
  const [player, guide] = [
    await table.player1.evaluate<number>("clicks"),
    await table.guide.evaluate<number>("clicks"),
  ];
  await undoLast(table);
  return [
    goal(
      "Clicks from target chosen to wounds applied",
      "1, and 0 by the GM",
      `${player}, and ${guide}`,
      player === 1 && guide === 0,
    ),
    goal("Writes for an attack that wounds", "≤ 3", writes.length, writes.length <= 3),
  ];
}

export async function oneAttack(rig: Rig): Promise<Row[]> {
  const table = await openFight(rig);
  const counted = await counts(table);
  const [bare, full] = await inTurn(
    RUNS,
    () => bareWrites(table),
    () => attack(table, "wound"),
  );
  await table.close();
  const figure = "Click to wound shown in another seat, to a bare message and actor update";
  return [...counted, ratioGoal(figure, 2, meanOf(bare, "wait"), meanOf(full, "wait"))];
}

export async function longLog(rig: Rig): Promise<Row[]> {
  const withOld = async (length: number): Promise<Table> => {
    const table = await rig.open({ viewport: VIEWPORT });
    await attackOnce(table, PUPPETS, TARGET);
    await table.load(withLog(await table.dump(), length));
    await aimAt(table, TARGET);
    return table;
  };
  // Each card is deleted afterwards, so that a log keeps its length.
  const once = async (table: Table): Promise<Timing> => {
    const timing = await attack(table, "card");
    await run(table, "guide", "await game.messages.contents.at(-1).delete()");
    return timing;
  };
  const long = await withOld(OLD_MESSAGES);
  const rows: Row[] = [];
  for (const length of [0, ON_SHOW]) {
    const short = await withOld(length);
    const [few, old] = await inTurn(
      RUNS,
      () => once(short),
      () => once(long),
    );
    await short.close();
    const figure = `An attack with ${OLD_MESSAGES.toLocaleString("en")} old cards in the log, to one with ${length || "none"}`;
    for (const kind of ["wait", "work"] as const)
      rows.push(ratioGoal(`${figure}: ${kind}`, 1.2, meanOf(few, kind), meanOf(old, kind)));
  }
  await long.close();
  return rows;
}

/** They cancel out, so that the attack wounds as it does without them. */
const TEN_CONDITIONS = Array.from({ length: 10 }, (_, index) => {
  const amount = index % 2 === 0 ? 1 : -1;
  return { name: `Condition ${index}`, effects: { attacks: amount, rangedAgainst: amount, armor: amount } };
});

export async function withConditions(rig: Rig): Promise<Row[]> {
  const [plain, laden] = [await openFight(rig), await openFight(rig)];
  const macro = `for (const actor of [game.combat.combatant.actor, ${TOKEN}.actor])
    for (const data of ${JSON.stringify(TEN_CONDITIONS)}) await game.system.api.addCondition(actor, data, { rounds: 3 })`;
  await run(laden, "guide", macro);
  if ((await laden.player2.evaluate(`${TOKEN}.actor.statuses.size`)) !== 10)
    throw new Error("The conditions were not given.");
  const [none, ten] = await inTurn(
    RUNS,
    () => attack(plain, "card"),
    () => attack(laden, "card"),
  );
  await Promise.all([plain.close(), laden.close()]);
  return (["wait", "work"] as const).map((kind) =>
    ratioGoal(
      `An attack with ten conditions on each side, to one with none: ${kind}`,
      1.5,
      meanOf(none, kind),
      meanOf(ten, kind),
    ),
  );
}

/** The same click in each game: the attack on an open sheet, in a usual world. */
export async function eachGame(rig: Rig, seed: number): Promise<Row[]> {
  const seated = async (cast: Cast): Promise<[Table, () => Promise<Timing>]> => {
    const table = await openWorld(rig, cast, 1, seed);
    await aimAt(table, "Target");
    await run(table, "player1", "await game.user.character.sheet.render(true)");
    const once = async (): Promise<Timing> => {
      await table.dice("player1", cast.dice);
      const click = `.tp-sheet [data-action="${cast.attack}"]`;
      const timing = await time(table, { seat: "player1", click, shows: SETTLED_ATTACK });
      await undoLast(table);
      return timing;
    };
    return [table, once];
  };
  const [[first, attackInPuppets], [second, attackInRetra]] = [await seated(PUPPETS), await seated(RETRA)];
  const [puppets, retra] = await inTurn(RUNS, attackInPuppets, attackInRetra);
  await Promise.all([first.close(), second.close()]);
  return [
    ratioGoal(
      "The wait for a Retra attack, to one in Time Puppets",
      1.3,
      meanOf(puppets, "wait"),
      meanOf(retra, "wait"),
    ),
  ];
}
