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

  keys(): Iterable<string> {
    return this.#entries.keys();
  }

  values(): Iterable<T> {
    return this.#entries.values();
  }

  get(id: string | null | undefined, { strict = false } = {}): T | undefined {
    const entry = this.#entries.get(id ?? "");
    if (strict && !entry) throw new Error(`The collection has nothing with the id ${id}.`);
    return entry;
  }

  getName(name: string, { strict = false } = {}): T | undefined {
    const found = this.find((entry) => (entry as { name?: string }).name === name);
    if (strict && !found) throw new Error(`The collection has nothing with the name ${name}.`);
    return found;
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

  every(test: (entry: T) => unknown): boolean {
    return this.contents.every(test);
  }

  map<U>(transform: (entry: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(step: (total: U, entry: T, index: number) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (entry: T) => void): void {
    this.contents.forEach(visit);
  }

  toJSON(): unknown[] {
    return this.map((entry) => (entry as { toJSON?(): unknown }).toJSON?.() ?? entry);
  }
}
