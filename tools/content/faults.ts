/** Where a value is written: a file, and the path to a field within it. */
export class Place {
  readonly file: string;
  readonly #field: string;
  readonly #faults: Set<string>;

  /** Every fault of one build goes into the same `faults`, so that an author sees them all at once. */
  constructor(file: string, faults: Set<string>, field = "") {
    this.file = file;
    this.#faults = faults;
    this.#field = field;
  }

  at(...keys: PropertyKey[]): Place {
    return new Place(this.file, this.#faults, [this.#field, ...keys.map(String)].filter(Boolean).join("."));
  }

  fault(problem: string): undefined {
    this.#faults.add([this.file, this.#field, problem].filter(Boolean).join(": "));
    return undefined;
  }
}
