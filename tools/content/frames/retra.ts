/** A photocopied zine: toner on off-white, with one highlighter. */
import type { Frame, Frames } from "./frame.ts";

const PAPER = "#f4f1e8";
const TONER = "#151515";
const HIGHLIGHT = "#f3ec3a";

function counter(ground: string, ink: string): Frame {
  return (art) =>
    `<circle cx="256" cy="256" r="243" fill="${ground}" stroke="${TONER}" stroke-width="22"/><g color="${ink}">${art}</g>`;
}

function cutting(ground: string, ink: string): Frame {
  return (art) =>
    `<path d="M14 18 498 12 500 496 12 500z" fill="${ground}" stroke="${TONER}" stroke-width="20"/><g color="${ink}">${art}</g>`;
}

export const retra: Frames = {
  adventurer: counter(HIGHLIGHT, TONER),
  creature: counter(TONER, PAPER),
  obstacle: cutting(TONER, HIGHLIGHT),
  weapon: cutting(PAPER, TONER),
  armor: cutting(PAPER, TONER),
  gear: cutting(PAPER, TONER),
  spell: cutting(HIGHLIGHT, TONER),
  table: cutting(TONER, PAPER),
};
