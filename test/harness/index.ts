import { inject, onTestFinished } from "vitest";
import { Rig, type TableOptions } from "./rig.ts";

export type { Table } from "./table.ts";
export type { TableOptions };

/** The version that this run stands in for. vitest.config.ts says which files run on which. */
export const core: 13 | 14 = inject("core");

/** For the few tests that compare the versions, or that belong to no lane. */
export const CORES = [13, 14] as const;

async function startRig() {
  const endpoint = inject("browser");
  return endpoint ? Rig.start(endpoint) : new Rig((await import("./node/page.ts")).nodeHost);
}

let rig: Promise<Rig> | undefined;

/** The rig of this lane. It serves every file that its worker runs, and ends with the worker. */
export function laneRig() {
  return (rig ??= startRig());
}

/** Opens a table for the running test, which then fails on any error that it has not claimed with `expectError`. */
export async function openTable(options?: TableOptions) {
  const table = await (await laneRig()).open({ core, ...options });
  onTestFinished(() => table.close());
  return table;
}
