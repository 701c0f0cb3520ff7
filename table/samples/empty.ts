import type { Sample } from "./sample.ts";

export const sample: Sample = {
  title: "Empty world",
  hint: "As the Guide, choose an adventure on the card in the chat.",
  scene: { name: "Blank grid", columns: 16, rows: 12, tokens: [] },
};
