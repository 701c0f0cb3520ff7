/** A squad's whole turn, and one card on many targets, with ten foes and with a hundred. */
import type { Rig } from "../../test/harness/rig.ts";
import type { Table } from "../../test/harness/table.ts";
import { type Cast, PUPPETS, many, seeded } from "./casts.ts";
import { type Row, goal, inTurn, ratioGoal } from "./figures.ts";
import { type Timing, medians, run, time } from "./stopwatch.ts";
import { USUAL, VIEWPORT } from "./worlds.ts";

const RUNS = 5;
const SIZES = [10, 100] as const;
const NEWEST = "#chat .chat-log > :last-child .tp-card";
const PLAY = '#combat [data-action="playTurn"]';

/** The party is too sturdy to fall, so that every member of the squad makes all its attacks. */
async function openFight(rig: Rig, cast: Cast, foes: number, seed: number): Promise<Table> {
  const random = seeded(seed);
  const sturdy = cast === PUPPETS ? { "system.wounds.max": 999 } : { "system.hitDice": 30 };
  const party = many(USUAL.characters, (index) => ({ ...cast.character(random, 0), name: `Character ${index}` }));
  const table = await rig.open({ sample: "empty", seats: ["guide"], viewport: VIEWPORT });
  await run(
    table,
    "guide",
    `await game.settings.set("time-puppets", "game", "${cast.id}");
    const [foe, ...party] = await Actor.createDocuments(${JSON.stringify([{ ...cast.soldier, name: "Soldier" }, ...party])});
    for (const actor of party) await actor.update(${JSON.stringify(sturdy)});
    const tokens = await Promise.all([...party, ...Array(${foes}).fill(foe)]
      .map((actor, index) => actor.getTokenDocument({ x: (index % 16) * 100, y: Math.floor(index / 16) * 100 })));
    const placed = await canvas.scene.createEmbeddedDocuments("Token", tokens.map((token) => token.toObject()));
    await CONFIG.Token.documentClass.createCombatants(placed);
    await game.combat.startCombat()`,
  );
  await table.join("player1");
  await table.openSidebars();
  return table;
}

/** Undoes the last card and empties the log, and gives the turn to the squad. */
async function rewind(table: Table): Promise<void> {
  await run(
    table,
    "guide",
    `for (const message of game.messages) if (message.system.revision) await game.system.api.undo(message)`,
  );
  await run(
    table,
    "guide",
    `await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
      await game.combat.update({ turn: game.combat.turns.findIndex(({ token }) => !token.actorLink) })`,
  );
}

async function squadTurn(table: Table): Promise<Timing> {
  await rewind(table);
  return time(table, { seat: "guide", click: PLAY, shows: `${NEWEST}[data-state=""] .tp-shot`, showsIn: "player1" });
}

async function hazardOnAll(table: Table): Promise<Timing> {
  await rewind(table);
  const macro = `const targets = canvas.scene.tokens.filter(({ actorLink }) => !actorLink).map(({ actor }) => actor);
    await game.system.api.hazard({ wounds: 1, targets })`;
  return time(table, { seat: "guide", macro, shows: `${NEWEST}[data-state=""] .tp-result`, showsIn: "player1" });
}

/** What one click leaves: its cards, and its writes apart from one for each document that it changes. */
async function counted(table: Table): Promise<{ cards: number; writes: number }> {
  await rewind(table);
  const round = (): Promise<number> => table.guide.evaluate<number>("game.combat.round");
  const before = await round();
  const writes = await table.writesDuring(() => table.guide.click(PLAY));
  const changed = await table.guide.evaluate<number>(
    "new Set(game.messages.contents[0].system.changes.map(({ uuid }) => uuid)).size",
  );
  // A squad that is last in the order also begins the next round, which has a figure of its own.
  const own = (await round()) > before ? writes.filter(({ type }) => type !== "Combatant") : writes;
  return { cards: await table.guide.evaluate<number>("game.messages.size"), writes: own.length - changed };
}

export async function squads(rig: Rig, cast: Cast, seed: number): Promise<Row[]> {
  const [few, crowd] = [await openFight(rig, cast, SIZES[0], seed), await openFight(rig, cast, SIZES[1], seed)];
  const growth = async (figure: string, deed: (table: Table) => Promise<Timing>): Promise<Row> => {
    const [small, large] = await inTurn(
      RUNS,
      () => deed(few),
      () => deed(crowd),
    );
    return ratioGoal(
      `${cast.title}: ${figure}, ${SIZES.join(" → ")} foes`,
      12,
      medians(small).work,
      medians(large).work,
    );
  };
  const counts = [await counted(few), await counted(crowd)];
  const rows = [
    goal(
      `${cast.title}: cards from one click for the turn of ${SIZES.join(" and ")} foes`,
      "1",
      counts.map(({ cards }) => cards).join(" and "),
      counts.every(({ cards }) => cards === 1),
    ),
    goal(
      `${cast.title}: writes for that turn, besides one for each document changed`,
      "≤ 3",
      counts.map(({ writes }) => writes).join(" and "),
      counts.every(({ writes }) => writes <= 3),
    ),
    await growth("a squad's turn", squadTurn),
    ...(cast === PUPPETS ? [await growth("a hazard on every foe", hazardOnAll)] : []),
  ];
  await Promise.all([few.close(), crowd.close()]);
  return rows;
}
