import { afterAll, onTestFinished } from "vitest";
import { Rig, type TableOptions } from "./rig.ts";

export type { Table } from "./table.ts";
export type { TableOptions };

export const CORES = [13, 14] as const;

let rig: Promise<Rig> | undefined;

afterAll(async () => {
  await (await rig)?.stop();
  rig = undefined;
});

/** Opens a table for the running test, which then fails on any error that it has not claimed with `expectError`. */
export async function openTable(options?: TableOptions) {
  const table = await (await (rig ??= Rig.start())).open(options);
  onTestFinished(() => table.close());
  return table;
}
