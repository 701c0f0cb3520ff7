/** Each feature of a game, timed in a usual world and in one ten times the size. */
import type { Rig } from "../../test/harness/rig.ts";
import type { Table } from "../../test/harness/table.ts";
import type { Cast } from "./casts.ts";
import { type Row, goal, growth, inTurn, ratioGoal } from "./figures.ts";
import { type Timing, closeWindows, medians, run, time } from "./stopwatch.ts";
import { USUAL, aimAt, openWorld } from "./worlds.ts";

const RUNS = 5;
const NEW_ROUND = "Tracker: new round";

export const FEATURE_COLUMNS = ["Feature", "Wait, usual → large", "Ratio", "Work, usual → large", "Ratio"];

const NEWEST_CARD = "#chat .chat-log > :last-child .tp-card";
export const SETTLED_ATTACK = `${NEWEST_CARD}[data-state=""] [data-action="undo"]`;

/** Does some things in a row, and leaves the world fit to do them again. */
type Errand = (table: Table, cast: Cast) => Promise<Record<string, Timing>>;

const sheetsAndCards: Errand = async (table, { attack, dice }) => {
  const seat = "player1";
  await aimAt(table, "Target");
  await table.dice(seat, dice);
  const button = `.tp-sheet [data-action="${attack}"]`;
  const timings = {
    "Sheet: open": await time(table, { seat, macro: "await game.user.character.sheet.render(true)", shows: button }),
    "Card: attack from the sheet": await time(table, { seat, click: button, shows: SETTLED_ATTACK }),
    "Card: undo": await time(table, { seat, click: SETTLED_ATTACK, shows: `${NEWEST_CARD}[data-state="undone"]` }),
    "Item sheet: open": await time(table, {
      seat,
      macro: "await game.user.character.items.contents[0].sheet.render(true)",
      shows: `.tp-window:not(:has([data-action="${attack}"])) [name="name"]`,
    }),
  };
  await closeWindows(table, seat);
  return timings;
};

/** Gives the next round the most to do: every fighter's place is out of date, and two tokens have moved. */
function stir(table: Table): Promise<void> {
  const macro = `const stale = game.combat.combatants.map(({ id }) => ({ _id: id, initiative: 99 }));
    await game.combat.updateEmbeddedDocuments("Combatant", stale, { turnEvents: false });
    for (const token of canvas.scene.tokens.contents.slice(-2)) await token.update({ x: (token.x + 100) % 1600 })`;
  return run(table, "guide", macro);
}

const tracker: Errand = async (table) => {
  const everywhere = { seat: "guide", showsIn: "player1" } as const;
  const acting = await table.guide.evaluate<string>("game.combat.combatant.id");
  const turn = await time(table, {
    ...everywhere,
    click: '#combat [data-action="nextTurn"]',
    shows: `#combat .combatant[aria-current]:not([data-combatant-id="${acting}"])`,
  });
  const stages = await table.seat("player1").locator("#combat .tp-stage").count();
  await stir(table);
  const round = await time(table, {
    ...everywhere,
    click: '#combat [data-action="nextRound"]',
    // The stages are as they were, and the same fighter opens the round.
    shows: `#combat :has(> .tp-stage:nth-of-type(${stages}):last-of-type) [aria-current][data-combatant-id="${acting}"]`,
  });
  return { "Tracker: next turn": turn, [NEW_ROUND]: round };
};

const requests: Errand = async (table, { request, dice }) => {
  const answer = `${NEWEST_CARD} [data-action="answer"]`;
  const macro = `await game.system.api.request("${request}")`;
  const asked = await time(table, { seat: "guide", macro, shows: answer, showsIn: "player1" });
  await table.dice("player1", dice);
  const shows = "#chat .tp-answers .tp-card";
  const answered = await time(table, { seat: "player1", click: answer, shows, showsIn: "guide" });
  await run(table, "guide", "await ChatMessage.deleteDocuments(game.messages.contents.slice(-2).map(({ id }) => id))");
  return { "Request: ask everyone": asked, "Request: answer": answered };
};

const builder: Errand = async (table, { builder: { open, choice } }) => {
  const seat = "guide";
  const choices = `.tp-window [data-action="${choice}"]`;
  const opened = await time(table, { seat, macro: open, shows: choices });
  const key = await table.guide.locator(`${choices}[aria-pressed="false"]`).first().getAttribute("data-key");
  const click = `${choices}[data-key="${key}"]`;
  const chosen = await time(table, { seat, click, shows: `${click}[aria-pressed="true"]` });
  await closeWindows(table, seat);
  return { "Builder: open": opened, "Builder: choose": chosen };
};

const forecast: Errand = async (table) => {
  const click = '#combat [data-action="tool"][data-key="forecast"]';
  const timing = await time(table, { seat: "guide", click, shows: "[data-figure]" });
  await closeWindows(table, "guide");
  return { "Forecast of the whole fight": timing };
};

const adventure: Errand = async (table, { id }) => {
  const imported = await time(table, {
    seat: "guide",
    macro: `const [adventure] = await game.packs.get("time-puppets.${id}-adventure").getDocuments();
      window.imported = (await adventure.import()).created;
      document.body.dataset.imported = ""`,
    shows: "body[data-imported]",
  });
  const macro = `for (const [type, documents] of Object.entries(imported))
      await CONFIG[type].documentClass.deleteDocuments(documents.map(({ id }) => id));
    delete document.body.dataset.imported`;
  await run(table, "guide", macro);
  return { "Adventure: import": imported };
};

const ERRANDS = [sheetsAndCards, tracker, requests, builder, forecast, adventure];

async function roundWrites(table: Table): Promise<{ order: number; movement: number }> {
  await stir(table);
  const writes = await table.writesDuring(() => table.guide.click('#combat [data-action="nextRound"]'));
  const movement = writes.filter(({ type }) => type === "Token").length;
  return { order: writes.length - movement, movement };
}

export async function features(rig: Rig, cast: Cast, seed: number): Promise<{ goals: Row[]; features: Row[] }> {
  const [usual, large] = [await openWorld(rig, cast, 1, seed), await openWorld(rig, cast, 10, seed)];
  const timed = new Map<string, [Timing, Timing]>();
  for (const errand of ERRANDS) {
    const [small, big] = await inTurn(
      RUNS,
      () => errand(usual, cast),
      () => errand(large, cast),
    );
    for (const name of Object.keys(small[0]!))
      timed.set(name, [medians(small.map((each) => each[name]!)), medians(big.map((each) => each[name]!))]);
  }
  const [few, crowd] = [await roundWrites(usual), await roundWrites(large)];
  await Promise.all([usual.close(), large.close()]);

  const count = USUAL.characters + USUAL.foeTokens;
  const [before, after] = timed.get(NEW_ROUND)!;
  return {
    goals: [
      goal(
        `${cast.title}: writes for a new round, ${count} and ${count * 10} fighters`,
        "≤ 2, and 1 to clear movement",
        [few, crowd].map(({ order, movement }) => `${order} + ${movement}`).join(" and "),
        [few, crowd].every(({ order, movement }) => order <= 2 && movement <= 1),
      ),
      ratioGoal(`${cast.title}: tracker and new round, ${count} → ${count * 10} fighters`, 12, before.work, after.work),
    ],
    features: [...timed].map(([name, [a, b]]) => [name, ...growth(a.wait, b.wait), ...growth(a.work, b.work)]),
  };
}
