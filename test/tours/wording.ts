import type { Table } from "../harness/index.ts";
import { clipped, colliding } from "./checks.ts";
import { namesIn } from "./games.ts";
import { faults, resize } from "./in-page.ts";
import { tour } from "./screen.ts";

/**
 * Tours the screens, and lists text that is clipped or collides, at each window's own width and in a narrow one.
 * `alsoCheck` and `atOwnWidth` apply before the window is narrowed.
 */
export async function wordingFaults(table: Table, screens, { alsoCheck = [], atOwnWidth = async (_roots) => {} } = {}) {
  const found: string[] = [];
  for await (const { name, seat, root, roots } of tour(table, screens)) {
    const names = await namesIn(seat);
    await resize(seat);
    const seen = await faults(seat, root, [...alsoCheck, clipped, colliding], names);
    await atOwnWidth(roots);
    await resize(seat, 320);
    seen.push(...(await faults(seat, root, [clipped, colliding], names)).map((fault) => `narrow, ${fault}`));
    found.push(...[...new Set(seen)].map((fault) => `${name}: ${fault}`));
  }
  return found;
}
