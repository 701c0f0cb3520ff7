import { Semaphore as Permits } from "es-toolkit";

/** Runs tasks in the order added, at most `max` at once. One that fails rejects its own promise, and the rest go on. */
export class Semaphore {
  readonly #permits: Permits;

  constructor(max = 1) {
    this.#permits = new Permits(max);
  }

  async add<Args extends unknown[], Result>(task: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>> {
    await this.#permits.acquire();
    try {
      return await task(...args);
    } finally {
      this.#permits.release();
    }
  }
}
