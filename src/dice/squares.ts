/** The table scale (P27). */
export const FEET_PER_SQUARE = 5;

/** The squares that a token covers: its corner, and its size along each axis. */
export interface Block {
  readonly corner: readonly [number, number, number];
  readonly size: readonly [number, number, number];
}

/** The whole squares that a token stands in, when it is smaller than a square or off the grid's lines. */
export function snapped({ corner: [x, y, z], size: [width, height, depth] }: Block): Block {
  const first = (start: number, length: number): number => Math.round(start + (length - Math.ceil(length)) / 2);
  return { corner: [first(x, width), first(y, height), z], size: [Math.ceil(width), Math.ceil(height), depth] };
}

/** Steps between the nearest squares of two tokens. A diagonal is one step, and height is a third axis (P27 to P29). */
export function stepsBetween(a: Block, b: Block): number {
  const gaps = ([0, 1, 2] as const).map(
    (axis) =>
      Math.max(a.corner[axis] - b.corner[axis] - b.size[axis], b.corner[axis] - a.corner[axis] - a.size[axis]) + 1,
  );
  return Math.round(Math.max(0, ...gaps));
}
