/** Worlds of a given size, made through the document API so that the system's own code shapes them. */
import { SEATS, type Source, type World } from "../../table/protocol.ts";
import type { Rig } from "../../test/harness/rig.ts";
import type { Table } from "../../test/harness/table.ts";
import { type Cast, many, seeded } from "./casts.ts";
import { run } from "./stopwatch.ts";

/** A usual world. The characters and the tokens of foes all fight, and the first character carries the extras. */
export const USUAL = { characters: 4, foes: 26, foeTokens: 16, extras: 5, cards: 100 };

/** The same in any world, since only the end of the log is on show. */
const OPEN_REQUESTS = 3;

export const VIEWPORT = { width: 1920, height: 1080 };

/** Player 1 attacks a token, by its name, and that card is undone. */
export async function attackOnce(table: Table, cast: Cast, target: string): Promise<void> {
  await aimAt(table, target);
  await table.dice("player1", cast.dice);
  await run(table, "player1", `await game.system.api.${cast.attack}(game.user.character)`);
  await undoLast(table);
}

export function aimAt(table: Table, target: string): Promise<void> {
  return run(table, "player1", `canvas.scene.tokens.getName("${target}").object.setTarget(true)`);
}

export function undoLast(table: Table): Promise<void> {
  return run(table, "guide", `await game.system.api.undo(game.messages.contents.at(-1))`);
}

/** The world with its requests and so many copies of its newest card, each from a turn of its own. The last is undone. */
export function withLog(world: World, length: number): World {
  const newest = world["ChatMessage"]!.at(-1)!;
  const copy = (index: number): Source => ({
    ...newest,
    _id: `old${String(index).padStart(13, "0")}`,
    system: { ...Object(newest["system"]), turn: `earlier.${index}`, undone: index === length - 1 },
  });
  const requests = world["ChatMessage"]!.filter(({ type }) => type === "request");
  return { ...world, ChatMessage: many(length, copy).toSpliced(-1, 0, ...requests) };
}

/** Seats the Guide and player 1 at a begun fight, in a world `scale` times the usual size. */
export async function openWorld(rig: Rig, cast: Cast, scale: number, seed: number): Promise<Table> {
  const random = seeded(seed);
  const characters = many(USUAL.characters * scale, (index) => ({
    ...cast.character(random, index === 0 ? USUAL.extras * scale : 0),
    name: `Character ${index + 1}`,
    ownership: { default: 2, [SEATS[index === 0 ? "player1" : "player2"]._id]: 3 },
  }));
  const foes = many(USUAL.foes * scale, (index) => ({
    ...(index === 0 ? cast.target : cast.foe(random)),
    name: index === 0 ? "Target" : `Foe ${index}`,
  }));

  const table = await rig.open({ sample: "empty", seats: ["guide"], viewport: VIEWPORT });
  await run(
    table,
    "guide",
    `await game.settings.set("time-puppets", "game", "${cast.id}");
    const actors = await Actor.createDocuments(${JSON.stringify([...characters, ...foes])});
    await game.users.get("${SEATS.player1._id}").update({ character: actors[0].id });
    const tokens = await Promise.all(actors.slice(0, ${characters.length + USUAL.foeTokens * scale})
      .map((actor, index) => actor.getTokenDocument({ x: (index % 16) * 100, y: Math.floor(index / 16) * 90 })));
    const placed = await canvas.scene.createEmbeddedDocuments("Token", tokens.map((token) => token.toObject()));
    await CONFIG.Token.documentClass.createCombatants(placed);
    await game.combat.startCombat();
    for (let count = 0; count < ${OPEN_REQUESTS}; count++) await game.system.api.request("${cast.request}")`,
  );
  await table.join("player1");
  await table.openSidebars();
  await attackOnce(table, cast, "Target");
  await table.load(withLog(await table.dump(), USUAL.cards * scale));
  await table.openSidebars();
  return table;
}
