import type { Sample } from "./sample.ts";

export const sample: Sample = {
  title: "Empty world",
  scene: { name: "Blank grid", columns: 16, rows: 12, tokens: [] },
};
