import type { Table } from "../../harness/index.ts";
import type { Seat } from "../../harness/seat.ts";

export const MENU = '.settings button:has-text("Self-check")';

export async function openSelfCheck(seat: Seat) {
  await seat.click('[data-tab="settings"]');
  await seat.click(MENU);
  return seat.find(".tp-self-check");
}

/** Presses the button, and returns the report. */
export async function runSelfCheck(seat: Seat) {
  const window = await openSelfCheck(seat);
  await window.locator('[data-action="run"]').click();
  const report = await window.locator("textarea").inputValue({ timeout: 0 });
  await seat.table.idle();
  return report;
}

export const notPassed = (report: string) => report.split("\n").filter((line) => /^- \[(?!passed)/.test(line));

/** The stored world, apart from the claim that making a document with a fixed id leaves on a user. */
export async function worldOf(table: Table) {
  const world = await table.dump();
  for (const { flags } of world.User) delete flags?.["time-puppets"]?.creating;
  return world;
}
