export const SYSTEM_ID = "time-puppets";

/** Tells this browser tab from another in which the same user is logged in. */
export const TAB = Math.random().toString(36).slice(2);

export function systemPath(path: string): string {
  return `systems/${SYSTEM_ID}/${path}`;
}

/** Whether this is the one tab that acts for the active GM, who can be logged in twice. */
export function isLeader(): boolean {
  return game.users.activeGM?.isSelf === true && game.user.getFlag(SYSTEM_ID, "tab") === TAB;
}
