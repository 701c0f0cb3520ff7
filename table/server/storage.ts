import { createStore, entries, promisifyRequest, type UseStore } from "idb-keyval";
import type { Source, World } from "../protocol.ts";
import { button, find, h } from "../shared/dom.ts";
import { getProperty } from "../shared/objects.ts";
import { say } from "../shared/words.ts";

/** A record's key is its document's type and id. Every whole world has users. */
const usersKeys = (): IDBKeyRange => IDBKeyRange.bound(["User"], ["User", []]);

/**
 * Resolves once this tab is the only one with the sample open, and keeps it so until the tab closes. Two tabs would
 * each store their own world over the other's.
 */
export async function lockSample(sample: string, onWait: () => void): Promise<void> {
  if (!isSecureContext) throw new Error("It needs an https:// address, or one on this computer.");
  const name = `practice-table-${sample}`;
  const { held = [] } = await navigator.locks.query();
  if (held.some((lock) => lock.name === name)) onWait();
  return new Promise((resolve, reject) => {
    const holdForGood = (): Promise<never> => new Promise(() => resolve());
    navigator.locks.request(name, holdForGood).catch(reject);
  });
}

/**
 * Keeps one sample's world in the browser, a record for each top-level document, so a write stores only its own. What
 * is stored is always the world as it once was: after a failure nothing is stored until all of it can be, and the page
 * says so meanwhile.
 */
export class WorldStorage {
  readonly #store: UseStore;
  readonly #currentWorld: () => World;
  #state: "saved" | "failed" | "cleared" = "saved";
  #queue = Promise.resolve();

  constructor(sample: string, currentWorld: () => World) {
    this.#store = createStore(`practice-table-${sample}`, "documents");
    this.#currentWorld = currentWorld;
  }

  async read(): Promise<World | undefined> {
    const records = await entries<[string, string], Source>(this.#store);
    const created = (source: Source): number => Number(getProperty(source, "_stats.createdTime") ?? 0);
    const world: World = {};
    for (const [[type], source] of records.sort(([, a], [, b]) => created(a) - created(b))) {
      (world[type] ??= []).push(source);
    }
    return world.User ? world : undefined;
  }

  save(type: string, id: string, source: Source | undefined): Promise<void> {
    return this.#enqueue(async () => {
      if (this.#state === "saved") await this.#writeOne([type, id], source);
      else if (this.#state === "failed") await this.#writeAll(this.#currentWorld());
    });
  }

  replace(world: World): Promise<void> {
    return this.#enqueue(() => this.#writeAll(world));
  }

  #enqueue(write: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(write).catch((error: Error | null) => {
      this.#state = "failed";
      this.#warn(
        error?.name === "QuotaExceededError"
          ? say("This browser's storage is full, so what you do now is lost when this tab closes.")
          : say("This browser's storage failed ({cause}), so what you do now is lost when this tab closes.", {
              cause: String(error),
            }),
      );
    });
    return this.#queue;
  }

  #writeOne(key: string[], source: Source | undefined): Promise<void> {
    return this.#store("readwrite", async (store) => {
      if (!(await promisifyRequest(store.getKey(usersKeys())))) {
        this.#state = "cleared";
        return this.#warn(say("This browser's storage was cleared, so the sample starts afresh when this tab closes."));
      }
      if (source) store.put(source, key);
      else store.delete(key);
      return promisifyRequest(store.transaction);
    });
  }

  /** In one transaction, so that a failure leaves the earlier world. */
  async #writeAll(world: World): Promise<void> {
    await this.#store("readwrite", (store) => {
      try {
        store.clear();
        for (const [type, sources] of Object.entries(world)) {
          for (const source of sources) store.put(source, [type, source._id]);
        }
      } catch (error) {
        store.transaction.abort();
        throw error;
      }
      return promisifyRequest(store.transaction);
    });
    this.#state = "saved";
    this.#warn("");
  }

  /** An empty warning takes the last one away. */
  #warn(warning: string): void {
    const retry = button(say("Save this world"), "floppy-disk", () => this.replace(this.#currentWorld()));
    find("#unsaved").replaceChildren(...(warning ? [h("span", warning), retry] : []));
  }
}
