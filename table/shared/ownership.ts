import type { Data } from "../protocol.ts";

export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;

/** The level that a document's own `ownership` gives a user, or INHERIT where it leaves that to its parent. */
export function grantedLevel(source: Data, userId: string): number {
  const ownership = source.ownership as Record<string, number> | undefined;
  return ownership?.[userId] ?? ownership?.default ?? LEVELS.INHERIT;
}
