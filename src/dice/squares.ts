/** The squares that a token covers: its corner, and its size along each axis. */
export interface Block {
  readonly corner: readonly [number, number, number];
  readonly size: readonly [number, number, number];
}

/** Steps between the nearest squares of two tokens. A diagonal is one step, and height is a third axis (P27 to P29). */
export function stepsBetween(a: Block, b: Block): number {
  const gaps = ([0, 1, 2] as const).map(
    (axis) =>
      Math.max(a.corner[axis] - b.corner[axis] - b.size[axis], b.corner[axis] - a.corner[axis] - a.size[axis]) + 1,
  );
  return Math.round(Math.max(0, ...gaps));
}
