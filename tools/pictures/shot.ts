import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import type { Table } from "../../test/harness/table.ts";
import { root } from "../paths.ts";

/** Saves `docs/pictures/<name>.png`, of the page or of one element, with the pointer out of the way. */
export async function shot(table: Table, name: string, of: Page | Locator = table.page): Promise<void> {
  await table.page.mouse.move(0, 0);
  await table.idle();
  await of.screenshot({ path: join(root, `docs/pictures/${name}.png`) });
}
