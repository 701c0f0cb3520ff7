export const SYSTEM_ID = "time-puppets";

/** Tells this browser tab from another in which the same user is logged in. */
export const TAB = Math.random().toString(36).slice(2);

export function systemPath(path: string): string {
  return `systems/${SYSTEM_ID}/${path}`;
}
