import { SYSTEM_ID } from "../../foundry/system.ts";

/** The documents of one kind in the system's own compendia, whatever those are called. */
export async function shipped(kind: "Item" | "RollTable", query: Record<string, string[]> = {}): Promise<unknown[]> {
  const packs = game.packs.filter(({ metadata }) => metadata.packageName === SYSTEM_ID && metadata.type === kind);
  return (await Promise.all(packs.map((pack) => pack.getDocuments(query)))).flat();
}
