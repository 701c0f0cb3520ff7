/** What walls hide and bar. This is plain geometry, since Foundry's own tests work only on the scene in view. */
import { levelOf } from "../../foundry/version.ts";

export type Point = { readonly x: number; readonly y: number };

/** The part of the map that a token covers, in pixels. */
export type Area = Point & { readonly width: number; readonly height: number };

/** Whether a straight line runs from one point to another with no wall across it. */
export type IsClear = (from: Point, to: Point) => boolean;

/** Foundry's numbers for a wall's `sight` and `move`, and for a door's state. V14 has renamed their constants. */
const [NONE, TERRAIN, BY_PROXIMITY, BY_DISTANCE] = [0, 10, 30, 40];
const OPEN = 1;

/** Which side of the line through `a` and `b` a point is on: 0 if it is on the line. */
function sideOf(a: Point, b: Point, { x, y }: Point): number {
  return Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
}

/** A line that only touches the end of a wall meets it too, so that nothing slips through where two walls join. */
function meet(from: Point, to: Point, a: Point, b: Point): boolean {
  return sideOf(a, b, from) !== sideOf(a, b, to) && sideOf(from, to, a) !== sideOf(from, to, b);
}

/** On V14 a wall may name the levels that it stands on. */
function standsOn(wall: object, level: unknown): boolean {
  const levels = Array.from(Object(foundry.utils.getProperty(wall, "levels")));
  return levels.length === 0 || levels.includes(level);
}

/**
 * Tests lines against the walls and shut doors of a level. As in Foundry, one sees through a window, and past one terrain
 * wall but not two. With `walking`, whatever bars movement counts as well.
 */
export function wallsOf(scene: Scene.Implementation, level: unknown, { walking = false } = {}): IsClear {
  const walls = scene.walls
    .filter((wall) => !(wall.door && wall.ds === OPEN) && standsOn(wall, level))
    .map(({ c: [x, y, toX, toY], sight, move }) => {
      const isOpaque = ![NONE, TERRAIN, BY_PROXIMITY, BY_DISTANCE].includes(Number(sight));
      const cover = isOpaque || (walking && move !== NONE) ? 1 : Number(sight === TERRAIN) / 2;
      return { a: { x, y }, b: { x: toX, y: toY }, cover };
    })
    .filter(({ cover }) => cover > 0);
  return (from, to) => {
    let total = 0;
    return !walls.some(({ a, b, cover }) => meet(from, to, a, b) && (total += cover) >= 1);
  };
}

/** Read from the source data, because a token's prepared position lags behind while it is animated. */
export function areaOf({ _source: { x, y, width, height }, parent }: TokenDocument.Implementation): Area {
  const size = parent?.grid.size ?? 0;
  return { x, y, width: width * size, height: height * size };
}

export function centreOf({ x, y, width, height }: Area): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Four points, each halfway from the centre to a corner. */
export function quartersOf({ x, y, width, height }: Area): Point[] {
  return [0.25, 0.75].flatMap((across) =>
    [0.25, 0.75].map((down) => ({ x: x + width * across, y: y + height * down })),
  );
}

/** Whether one token can see any part of another (P43). Nothing hides those who are not on one map. */
export function sightFrom(
  viewer: TokenDocument.Implementation | null | undefined,
): (token: TokenDocument.Implementation | null | undefined) => boolean {
  if (!viewer?.parent) return () => true;
  const [isClear, eye] = [wallsOf(viewer.parent, levelOf(viewer)), centreOf(areaOf(viewer))];
  return (token) => {
    if (token?.parent !== viewer.parent) return true;
    const area = areaOf(token);
    return [centreOf(area), ...quartersOf(area)].some((point) => isClear(eye, point));
  };
}
