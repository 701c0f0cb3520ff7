import { mapKeys } from "es-toolkit";
import type { Destination } from "../protocol.ts";
import type { Sample, Solo } from "../samples/sample.ts";

const files = import.meta.glob<Sample>(["../samples/*.ts", "!**/sample.ts"], { eager: true, import: "sample" });

/** Every sample, by the name of its file. */
export const SAMPLES: Record<string, Sample> = mapKeys(files, (_, path) => path.replace(/^.*\/|\.ts$/g, ""));

/** The solo fights by their samples' ids, the one that the table opens with first. */
export const SOLOS: [id: string, solo: Solo][] = Object.entries(SAMPLES)
  .flatMap(([id, { solo }]): [string, Solo][] => (solo ? [[id, solo]] : []))
  .sort(([a], [b]) => a.localeCompare(b));

/** A Guide in a new world, whose welcome card offers the adventures. */
export const ADVENTURES: Destination = { sample: "empty", seats: ["guide"] };
