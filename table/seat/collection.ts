/** Foundry's keyed collection: a Map that iterates over its values. */
export class Collection<T> {
  readonly #entries = new Map<string, T>();

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this];
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#entries.values();
  }

  values(): Iterable<T> {
    return this.#entries.values();
  }

  get(id: string | null | undefined): T | undefined {
    return this.#entries.get(id ?? "");
  }

  getName(name: string): T | undefined {
    return this.find((entry) => (entry as { name?: string }).name === name);
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  set(id: string, entry: T): void {
    this.#entries.set(id, entry);
  }

  delete(id: string): boolean {
    return this.#entries.delete(id);
  }

  find(test: (entry: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (entry: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (entry: T) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(transform: (entry: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }
}
