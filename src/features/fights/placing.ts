/** Putting tokens on a scene's free squares. */
import { range, sortBy } from "es-toolkit";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { floorOf, levelOf } from "../../foundry/version.ts";

type Point = { readonly x: number; readonly y: number };

/** How many squares above the middle of the map the foes gather. */
const FOES_ABOVE = 3;

export function isOn(token: Point, square: Point): boolean {
  return token.x === square.x && token.y === square.y;
}

function middleOf(scene: Scene.Implementation): Point {
  const { size, sceneX, sceneY } = scene.dimensions;
  const half = (length: number | null | undefined): number => Math.floor((length ?? 0) / 2 / size) * size;
  return { x: sceneX + half(scene.width), y: sceneY + half(scene.height) };
}

/** The scene's own squares for the party, and then a row from the last of them, or from the middle of the map. */
export function* partySquares(scene: Scene.Implementation): Generator<Point, never> {
  const marked = scene.getFlag(SYSTEM_ID, "party") ?? [];
  yield* marked;
  const { x, y } = marked.at(-1) ?? middleOf(scene);
  for (let step = 0; ; step++) yield { x: x + step * scene.dimensions.size, y };
}

/** Every square of the map, from just above its middle outwards. A map that is full overflows where the party would. */
export function* foeSquares(scene: Scene.Implementation): Generator<Point, never> {
  const { size, sceneX, sceneY } = scene.dimensions;
  const middle = middleOf(scene);
  const squares = range(sceneY, sceneY + (scene.height ?? 0), size).flatMap((y) =>
    range(sceneX, sceneX + (scene.width ?? 0), size).map((x) => ({ x, y })),
  );
  yield* sortBy(squares, [({ x, y }) => Math.hypot(x - middle.x, y - middle.y + FOES_ABOVE * size)]);
  return yield* partySquares(scene);
}

/** Makes a token for each actor, on the first of the squares where it covers no other. */
export async function placeTokens(
  scene: Scene.Implementation,
  actors: readonly Actor.Implementation[],
  squares: Generator<Point, never>,
): Promise<TokenDocument.Implementation[]> {
  const { size } = scene.dimensions;
  type Space = Point & { readonly width: number; readonly height: number };
  const reaches = (a: Space, b: Space): boolean => a.x + a.width * size > b.x && a.y + a.height * size > b.y;
  const floor = floorOf(scene);
  const others = scene.tokens.filter((token) => levelOf(token) === floor.level);
  const tokens: TokenDocument.Source[] = [];
  for (const actor of actors) {
    const { width, height } = actor.prototypeToken;
    const isTaken = (square: Point): boolean => {
      const space = { ...square, width, height };
      return [...others, ...tokens].some((token) => reaches(token, space) && reaches(space, token));
    };
    let square = squares.next().value;
    while (isTaken(square)) square = squares.next().value;
    tokens.push((await actor.getTokenDocument({ ...square, ...floor }, { parent: scene })).toObject());
  }
  return tokens.length > 0 ? scene.createEmbeddedDocuments("Token", tokens) : [];
}
