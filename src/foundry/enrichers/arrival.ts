/** `[[/arrive The Forum]]` takes the whole table to a scene. */
import { characterOf } from "../data/character.ts";
import { gameOf, shownGames } from "../data/games.ts";
import type { CommandParser } from "../data/inline-command.ts";
import { partyOf } from "../data/party.ts";
import { requireGM } from "../guards.ts";
import { localize, normalizeName } from "../i18n.ts";
import { SYSTEM_ID } from "../system.ts";

type Point = { readonly x: number; readonly y: number };

/** One at a time, so that a second press finds the party there. */
let arrivals: foundry.utils.Semaphore | undefined;

/** The game of those who are on the scene, or else the world's. */
function gameAt(scene: Scene.Implementation): string {
  const [found] = scene.tokens.contents.flatMap(({ actor }) => (actor && gameOf(actor)) ?? []);
  return (found ?? shownGames()[0])?.id ?? "";
}

function isOn(token: Point, square: Point): boolean {
  return token.x === square.x && token.y === square.y;
}

/** The scene's own squares for the party, and then a row from the last of them, or from the middle of the map. */
function* squaresOf(scene: Scene.Implementation, marked: readonly Point[]): Generator<Point, never> {
  yield* marked;
  const { size, sceneX, sceneY } = scene.dimensions;
  const middle = (length: number | null | undefined): number => Math.floor((length ?? 0) / 2 / size) * size;
  const { x, y } = marked.at(-1) ?? { x: sceneX + middle(scene.width), y: sceneY + middle(scene.height) };
  for (let step = 0; ; step++) yield { x: x + step * size, y };
}

/** Nobody who is already there is moved. A character who is not on this trip gives up their arrival square. */
async function arrive(scene: Scene.Implementation): Promise<void> {
  const party = partyOf(gameAt(scene));
  const marked = scene.getFlag(SYSTEM_ID, "party") ?? [];
  const absent = scene.tokens.filter((token) => {
    const character = token.actor && characterOf(token.actor);
    if (!token.actor || !character?.playable || character.isFollower || party.includes(token.actor)) return false;
    return marked.some((square) => isOn(token, square));
  });
  if (absent.length > 0)
    await scene.deleteEmbeddedDocuments(
      "Token",
      absent.map(({ id }) => id ?? ""),
    );
  const squares = squaresOf(scene, marked);
  const tokens: TokenDocument.Source[] = [];
  for (const actor of party.filter(({ id }) => !scene.tokens.some(({ actorId }) => actorId === id))) {
    let square = squares.next().value;
    while ([...scene.tokens, ...tokens].some((token) => isOn(token, square))) square = squares.next().value;
    tokens.push((await actor.getTokenDocument(square, { parent: scene })).toObject());
  }
  if (tokens.length > 0) await scene.createEmbeddedDocuments("Token", tokens);
  await scene.activate();
}

/** It takes the scene's name or its UUID. */
export const inlineArrival: CommandParser = (words) => {
  const name = words.join(" ");
  const scene = game.scenes.find((each) => each.uuid === name || normalizeName(each.name) === normalizeName(name));
  if (!scene) return { problem: localize("TP.arrival.noScene", { name }) };
  return {
    game: gameAt(scene),
    icon: "move",
    label: localize("TP.arrival.call", { name: scene.name }),
    run: async () => requireGM() && (arrivals ??= new foundry.utils.Semaphore(1)).add(arrive, scene),
  };
};
