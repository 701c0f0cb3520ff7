/** Distances on a map, in the feet that the rules use. */
import { type Block, FEET_PER_SQUARE, snapped, stepsBetween } from "../dice/squares.ts";
import { combatantOf, tokenOf } from "./presence.ts";
import { depthOf } from "./version.ts";

/** The scene that holds the copies of foes in a fight with no map. Nothing on it is any distance from anything. */
export const NO_MAP_ID = "timePuppetsNoMap";

type Grid = Scene.Implementation["grid"];

/** A map that is measured in feet is taken at its word. On any other, a square is 5 ft (P27). */
function feetPerSquare({ units, distance }: Grid): number {
  return /^(ft\.?|feet|foot|')$/i.test(units.trim()) ? distance : FEET_PER_SQUARE;
}

/** A distance in the scene's units, in feet. Rounded, since six squares of 1.524 m would come to a hair over 30. */
export function toFeet(distance: number, scene: Scene.Implementation | null | undefined): number {
  if (!scene) return distance;
  return Math.round((distance / scene.grid.distance) * feetPerSquare(scene.grid) * 100) / 100;
}

/** Feet in the scene's units. */
export function fromFeet(feet: number, { grid }: Scene.Implementation): number {
  return (feet / feetPerSquare(grid)) * grid.distance;
}

/**
 * The squares that a token fills. Read from the source data, because its prepared position lags behind while it is
 * animated.
 */
function blockOf(token: TokenDocument.Implementation, grid: Grid): Block {
  const { x, y, elevation, width, height } = token._source;
  const block: Block = {
    corner: [x / grid.size, y / grid.size, elevation / grid.distance],
    size: [width, height, depthOf(token)],
  };
  return grid.type === CONST.GRID_TYPES.SQUARE ? snapped(block) : block;
}

/** Feet between the nearest squares of two actors' tokens. Undefined unless both are on one map. */
export function feetBetween(a: Actor.Implementation, b: Actor.Implementation): number | undefined {
  return feetApart(placeOf(a), placeOf(b));
}

/** The token to measure from. None for someone who fights with no map, even if they have a token on the scene in view. */
function placeOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  const combatant = combatantOf(actor);
  return combatant?.parent?.started && !combatant.token ? undefined : tokenOf(actor);
}

export function feetApart(
  from: TokenDocument.Implementation | null | undefined,
  to: TokenDocument.Implementation | null | undefined,
): number | undefined {
  if (!from?.parent || from.parent !== to?.parent || from.parent.id === NO_MAP_ID) return undefined;
  const { grid } = from.parent;
  const steps = stepsBetween(blockOf(from, grid), blockOf(to, grid));
  // Neighbours can reach each other, however large the squares are.
  return steps * (steps > 1 ? feetPerSquare(grid) : Math.min(feetPerSquare(grid), FEET_PER_SQUARE));
}
