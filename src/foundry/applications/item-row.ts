import type { ItemModel } from "../data/item.ts";

/** What every row of an item on a sheet shows. */
export function itemRow({ parent: { id, name, img }, facts }: ItemModel): object {
  return { id, name, img, facts };
}
