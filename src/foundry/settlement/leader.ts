import { SYSTEM_ID } from "../system.ts";

/** Tells this browser tab from another in which the same user is logged in. */
export const TAB = Math.random().toString(36).slice(2);

/** Whether this is the one tab that acts for the active GM, who can be logged in twice. */
export function isLeader(): boolean {
  return game.users.activeGM?.isSelf === true && game.user.getFlag(SYSTEM_ID, "tab") === TAB;
}

/** How long a GM's other tab leaves work to the leading one, which may have been closed. */
export const PATIENCE_MS = 1500;

/** For a chore of the active GM's that does nothing once it has been done. */
export function asLeader(chore: () => unknown): void {
  if (isLeader()) chore();
  else if (game.users.activeGM?.isSelf) window.setTimeout(chore, PATIENCE_MS);
}
