/** The forecast's limits and choices. A window can import these without the engine. */

/** How many fights a forecast plays unless told otherwise. */
export const FIGHTS = 10_000;
export const MAX_FIGHTERS = 200;
/** A fight still going after this many rounds is unfinished. */
export const MAX_ROUNDS = 100;

/** Each fighter picks a foe of their own; or each side attacks one foe at a time. */
export const FIRES = ["scattered", "gangingUp"] as const;
export type Fire = (typeof FIRES)[number];

export const LEVELS = ["easy", "fair", "hard", "grim", "deadly"] as const;
export type Level = (typeof LEVELS)[number];

/** The share of the party that falls, on average, at each level of deadliness. */
export const BANDS: Readonly<Record<Level, readonly [least: number, most: number]>> = {
  easy: [0, 0.05],
  fair: [0.05, 0.25],
  hard: [0.25, 0.5],
  grim: [0.5, 0.85],
  deadly: [0.85, 1],
};

export function levelOf(deadliness: number): Level {
  return LEVELS.find((level) => deadliness < BANDS[level][1]) ?? "deadly";
}

/** Why no line-up comes near. */
export const OBSTACLES = ["harmless", "tooWeak", "tooStrong", "endless", "gap"] as const;
export type Obstacle = (typeof OBSTACLES)[number];
