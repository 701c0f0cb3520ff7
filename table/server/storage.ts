import { clear, createStore, del, entries, set, setMany, type UseStore } from "idb-keyval";
import type { Source, World } from "../protocol.ts";
import { getProperty } from "../shared/objects.ts";

/** Keeps one sample's world in the browser, a record for each top-level document, so a write stores only its own. */
export class WorldStorage {
  readonly #store: UseStore;

  constructor(sample: string) {
    this.#store = createStore(`practice-table-${sample}`, "documents");
  }

  async read(): Promise<World | undefined> {
    const records = await entries<[string, string], Source>(this.#store);
    if (!records.length) return undefined;
    const created = (source: Source): number => Number(getProperty(source, "_stats.createdTime") ?? 0);
    const world: World = {};
    for (const [[type], source] of records.sort(([, a], [, b]) => created(a) - created(b))) {
      (world[type] ??= []).push(source);
    }
    return world;
  }

  save(type: string, id: string, source: Source | undefined): Promise<void> {
    return source ? set([type, id], source, this.#store) : del([type, id], this.#store);
  }

  async replace(world: World): Promise<void> {
    const records = Object.entries(world).flatMap(([type, sources]) =>
      sources.map((source): [string[], Source] => [[type, source._id], source]),
    );
    await clear(this.#store);
    await setMany(records, this.#store);
  }
}
