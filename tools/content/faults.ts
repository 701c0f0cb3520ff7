import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ZodType, output } from "zod";
import { NOT_UTF8, decodeUtf8 } from "../text-file.ts";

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

  inFile(file: string): Place {
    return new Place(file, this.#faults);
  }

  /** Whether a check of this place finds nothing wrong. */
  passes(check: (place: Place) => void): boolean {
    const found = new Set<string>();
    check(new Place(this.file, found, this.#field));
    for (const fault of found) this.#faults.add(fault);
    return found.size === 0;
  }

  fault(problem: string): undefined {
    this.#faults.add([this.file, this.#field, problem].filter(Boolean).join(": "));
    return undefined;
  }
}

/** A file's text. One that is not UTF-8 is a fault of that file. */
export function textOf(base: string, place: Place): string | undefined {
  return decodeUtf8(readFileSync(join(base, place.file))) ?? place.fault(NOT_UTF8);
}

/** The value, if it has the shape. Otherwise each field that is wrong is a fault. */
export function shaped<Shape extends ZodType>(shape: Shape, value: unknown, place: Place): output<Shape> | undefined {
  const { data, error } = shape.safeParse(value);
  for (const issue of error?.issues ?? []) {
    if (issue.code !== "unrecognized_keys") place.at(...issue.path).fault(issue.message);
    else for (const key of issue.keys) place.at(...issue.path, key).fault("is not a field");
  }
  return data;
}
