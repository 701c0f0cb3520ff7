import { basename, join } from "node:path";
import { filesIn } from "../paths.ts";
import { Refusal } from "../refusal.ts";
import { readText } from "../text-file.ts";

export interface Reliance {
  readonly kind:
    | "member"
    | "override"
    | "hook"
    | "setting"
    | "template"
    | "helper"
    | "element"
    | "class"
    | "variable"
    | "manifest";
  readonly name: string;
  /** Where the installed types declare it. */
  readonly file?: string;
}

/** The words in each file of a copy of the types, or of another system. */
export type Witness = ReadonlyMap<string, ReadonlySet<string>>;

const READ = /\.(m?[jt]s|hbs|css|less)$|^system\.json$/;
const SKIPPED = /(^|\/)(node_modules|tests|packs)\//;

export function witnessIn(folder: string): Witness {
  const paths = filesIn(folder).filter((path) => READ.test(path) && !SKIPPED.test(path));
  if (paths.length === 0) throw new Refusal(`${folder} holds no source to compare with.`);
  return new Map(paths.map((path) => [path, new Set(readText(join(folder, path)).match(/[\w-]+/g))]));
}

/**
 * Whether a witness has the name. Types must have it in a file of the same name as the one that declares it now.
 * This shows where to read, and proves nothing about what the name means.
 */
export function vouches(witness: Witness, { name, file }: Reliance): boolean {
  const home = file && [...witness.keys()].some((path) => path.endsWith(".d.mts")) ? basename(file) : undefined;
  return [...witness].some(([path, words]) => words.has(name) && (!home || basename(path) === home));
}
