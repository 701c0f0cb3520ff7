/** Finding free squares for new tokens, with no wall between them and those whom they stand by. */
import { range, sortBy } from "es-toolkit";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { floorOf, levelOf } from "../../foundry/version.ts";
import { type Area, type IsClear, type Point, areaOf, centreOf, quartersOf, wallsOf } from "./walls.ts";

/** A token's size, in squares. */
type Size = { readonly width: number; readonly height: number };

/** How many squares from the party new foes gather, where there is room. */
const FOES_AWAY = 4;

/** How many squares to each side are searched, so that a vast map costs no more than a large room. */
const RADIUS = 30;

export function isOn(token: Point, square: Point): boolean {
  return token.x === square.x && token.y === square.y;
}

function distanceFrom(from: Point): (point: Point) => number {
  return ({ x, y }) => Math.hypot(x - from.x, y - from.y);
}

/**
 * Gives out free squares on the level in view. Nothing is written, but each square that is given out counts as taken
 * from then on.
 */
export class FloorPlan {
  private readonly size: number;
  private readonly isClear: IsClear;
  private readonly level: unknown;
  private readonly taken = new Set<string>();

  constructor(private readonly scene: Scene.Implementation) {
    this.size = scene.grid.size;
    this.level = floorOf(scene).level;
    this.isClear = wallsOf(scene, this.level, { walking: true });
    for (const area of this.areasOf(scene.tokens.contents)) this.take(area);
  }

  /** Where some tokens stand, without those that are on another level. */
  areasOf(tokens: readonly TokenDocument.Implementation[]): Area[] {
    return tokens.filter((token) => levelOf(token) === this.level).map(areaOf);
  }

  /** Where the party comes in: the scene's own squares for it, or else the middle of the map. */
  get entrance(): Area[] {
    const marked = this.scene.getFlag(SYSTEM_ID, "party") ?? [];
    return (marked.length > 0 ? marked : [this.middle]).map((square) => this.areaAt(square, { width: 1, height: 1 }));
  }

  private get middle(): Point {
    const { sceneX, sceneY } = this.scene.dimensions;
    const half = (length: number | null | undefined): number => Math.floor((length ?? 0) / 2 / this.size) * this.size;
    return { x: sceneX + half(this.scene.width), y: sceneY + half(this.scene.height) };
  }

  /** Places for the party: beside those of it who are here, or else at the entrance. */
  *forParty(size: Size, party: readonly Area[]): Generator<Area, undefined> {
    yield* this.beside(size, party);
    yield* this.claim(this.entrance, size, this.entrance);
    yield* this.beside(size, this.entrance);
  }

  /** Places for foes: beside others of their kind, and then together in sight of the party, a little way off. */
  *forFoes(size: Size, kin: readonly Area[], party: readonly Area[]): Generator<Area, undefined> {
    yield* this.beside(size, kin);
    const watchers = party.length > 0 ? party : this.entrance;
    const gapAt = (square: Point): number => squaresBetween(this.areaAt(square, size), watchers, this.size);
    const squares = this.squaresAround(watchers);
    // Of squares that are as far off, one towards the middle is the likeliest to be floor, and not a river or a margin.
    const spot = sortBy(squares, [
      (square) => Math.round(Math.abs(gapAt(square) - FOES_AWAY)),
      distanceFrom(this.middle),
    ]).find((square) => this.fits(this.areaAt(square, size), watchers));
    if (!spot) return;
    const isAtHand = (square: Point): number => Number(gapAt(square) < 2);
    yield* this.claim(sortBy(squares, [isAtHand, distanceFrom(spot)]), size, watchers);
  }

  private *beside(size: Size, others: readonly Area[]): Generator<Area, undefined> {
    const gapAt = (square: Point): number => squaresBetween(this.areaAt(square, size), others, this.size);
    yield* this.claim(sortBy(this.squaresAround(others), [gapAt]), size, others);
  }

  private *claim(squares: readonly Point[], size: Size, watchers: readonly Area[]): Generator<Area, undefined> {
    for (const square of squares) {
      const area = this.areaAt(square, size);
      if (!this.fits(area, watchers)) continue;
      this.take(area);
      yield area;
    }
  }

  /** Whether an area is on the map, free, not cut by a wall, and in plain sight of one of the watchers. */
  private fits(area: Area, watchers: readonly Area[]): boolean {
    const { sceneX, sceneY } = this.scene.dimensions;
    const centre = centreOf(area);
    return (
      area.x + area.width <= sceneX + (this.scene.width ?? 0) &&
      area.y + area.height <= sceneY + (this.scene.height ?? 0) &&
      !this.cellsOf(area).some((cell) => this.taken.has(cell)) &&
      watchers.some((watcher) => this.isClear(centreOf(watcher), centre)) &&
      quartersOf(area).every((point) => this.isClear(centre, point))
    );
  }

  /** The map's squares around the first of some areas, row by row. */
  private squaresAround([first]: readonly Area[]): Point[] {
    if (!first) return [];
    const { sceneX, sceneY } = this.scene.dimensions;
    const along = (start: number, length: number | null | undefined, at: number): number[] =>
      range(start, start + (length ?? 0), this.size).filter((each) => Math.abs(each - at) <= RADIUS * this.size);
    const columns = along(sceneX, this.scene.width, first.x);
    return along(sceneY, this.scene.height, first.y).flatMap((y) => columns.map((x) => ({ x, y })));
  }

  private areaAt({ x, y }: Point, { width, height }: Size): Area {
    return { x, y, width: width * this.size, height: height * this.size };
  }

  private cellsOf({ x, y, width, height }: Area): string[] {
    const along = (start: number, length: number): number[] =>
      range(Math.floor(start / this.size), Math.ceil((start + length) / this.size));
    return along(x, width).flatMap((column) => along(y, height).map((row) => `${column} ${row}`));
  }

  private take(area: Area): void {
    for (const cell of this.cellsOf(area)) this.taken.add(cell);
  }
}

/** The squares from the centre of an area to that of the nearest of some others, as the crow flies. */
export function squaresBetween(area: Area, others: readonly Area[], size: number): number {
  const { x, y } = centreOf(area);
  return Math.min(...others.map(centreOf).map((other) => Math.hypot(other.x - x, other.y - y))) / size;
}

/** Gives each of the party a token at the entrance. Those for whom there is no room share the last square. */
export async function placeParty(
  scene: Scene.Implementation,
  actors: readonly Actor.Implementation[],
): Promise<TokenDocument.Implementation[]> {
  const plan = new FloorPlan(scene);
  const tokens: TokenDocument.Source[] = [];
  for (const actor of actors) {
    const { x, y } = plan.forParty(actor.prototypeToken, []).next().value ?? plan.entrance.at(-1) ?? { x: 0, y: 0 };
    tokens.push((await actor.getTokenDocument({ x, y, ...floorOf(scene) }, { parent: scene })).toObject());
  }
  return tokens.length > 0 ? scene.createEmbeddedDocuments("Token", tokens) : [];
}
