import { mapKeys } from "es-toolkit";
import type { Sample } from "../samples/sample.ts";

const files = import.meta.glob<Sample>(["../samples/*.ts", "!**/sample.ts"], { eager: true, import: "sample" });

/** Every sample, by the name of its file. */
export const SAMPLES: Record<string, Sample> = mapKeys(files, (_, path) => path.replace(/^.*\/|\.ts$/g, ""));
