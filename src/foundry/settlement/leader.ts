/** One tab does the work of the active GM, who can be logged in twice. A flag on the user names it. */
import { SYSTEM_ID } from "../system.ts";

/** Tells this browser tab from another of the same user's. */
export const TAB = Math.random().toString(36).slice(2);

/** How long another tab leaves work to the leading one, which may have been closed. */
const PATIENCE_MS = 1500;

const chores: (() => unknown)[] = [];
let takeover: number | undefined;

export function isLeader(): boolean {
  return game.users.activeGM?.isSelf === true && game.user.getFlag(SYSTEM_ID, "tab") === TAB;
}

/** Names something that may have been left undone while nobody led. It must do nothing once it has been done. */
export function onLead(chore: () => unknown): void {
  chores.push(chore);
}

/** Runs the chores, if this tab leads. A GM's leaving can make it so. */
export function catchUp(): void {
  if (isLeader()) for (const chore of chores) chore();
}

/** The tab that was opened last leads, until it leaves work undone. */
export async function takeLead(): Promise<void> {
  if (!game.user.isGM) return;
  await game.user.setFlag(SYSTEM_ID, "tab", TAB);
  catchUp();
}

/** In a tab of the active GM that does not lead: takes over if something is still undone in a moment, and else runs `next`. */
export function watchLeader(isUndone: () => boolean, next: () => unknown): void {
  takeover ??= window.setTimeout(() => {
    takeover = undefined;
    if (isUndone()) void takeLead();
    else next();
  }, PATIENCE_MS);
}

/** For a job of the active GM's that does nothing once it has been done. Their other tab gives the leader a moment first. */
export function asLeader(job: () => unknown): void {
  if (isLeader()) job();
  else if (game.users.activeGM?.isSelf) window.setTimeout(job, PATIENCE_MS);
}
