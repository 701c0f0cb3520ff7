import { formatSeries } from "../../foundry/i18n.ts";
import { pictureLabel, pictureNamed } from "./picture-words.ts";

/** A picture in `assets/<game>/portraits/<type>/`. */
export interface Portrait {
  /** Its file, without `.svg`. Unless it has `parts`, this is also its key under `TP.pictures`. */
  readonly name: string;
  /** Its heading in the gallery, as the end of a key under `TP.portraits.groups`. */
  readonly group: string;
  /** For a portrait of nobody in particular: what they wear, as keys under `TP.pictures`. No name picks such a portrait. */
  readonly parts?: readonly string[];
  /** Other files in `assets/<game>/` that have the same face, without `.svg`. */
  readonly twins?: readonly string[] | undefined;
}

/** Reads a list of files, such as "lion wolf". */
export function portraitsIn(group: string, list: string): Portrait[] {
  return list.split(/\s+/).map((name) => ({ name, group }));
}

export function portraitLabel({ name, parts = [name] }: Portrait): string {
  return formatSeries(parts.map(pictureLabel));
}

export function portraitNamed(portraits: readonly Portrait[], name: string): Portrait | undefined {
  const ids = portraits.flatMap((portrait) => (portrait.parts ? [] : portrait.name));
  const id = pictureNamed(ids, name);
  return portraits.find((portrait) => portrait.name === id);
}
