/** A photocopied zine: round counters for those who take turns, and cuttings for everything else. */
import type { Frame, Frames } from "./frame.ts";

const PAPER = "#f7f4ea";
const TONER = "#151412";
const HIGHLIGHT = "#f5e626";

const DISC = "M256 22a234 234 0 1 0 .1 0z";
const CUTTING = "M20 26 488 18l6 470-474 6z";

/** Rows of dots that swell towards the foot of the picture. A dash of no length with round caps is a dot. */
function halftone(colour: string): string {
  const rows = [4, 6, 8, 10, 12, 14, 16, 18].map(
    (size, row) => `<path d="M${(row % 2) * 14} ${330 + row * 22}h512" stroke-width="${size}"/>`,
  );
  return `<g stroke="${colour}" stroke-dasharray="0 28" stroke-linecap="round">${rows.join("")}</g>`;
}

function swipe(colour: string): string {
  return `<path d="m44 196 418-62 8 70-16 4 14 100-420 62-8-72 18-6z" fill="${colour}"/>`;
}

/** The art has a margin of its ground, which keeps the dots off it. The paper edge shows on a dark page. */
function printed(shape: string, ground: string, ink: string, behind: string, rule = ""): Frame {
  return (art) =>
    `<clipPath id="c"><path d="${shape}"/></clipPath>` +
    `<path d="${shape}" fill="${ground}" stroke="${PAPER}" stroke-width="36" stroke-linejoin="round"/>` +
    `<g clip-path="url(#c)">${behind}<g color="${ink}" stroke="${ground}" stroke-width="26" stroke-linejoin="round" paint-order="stroke">${art}</g></g>` +
    `<path d="${shape}" fill="none" stroke="${TONER}" stroke-width="22"/>${rule}`;
}

function dashes(shape: string, pattern: string): string {
  return `<path d="${shape}" fill="none" stroke="${HIGHLIGHT}" stroke-width="16" stroke-dasharray="${pattern}"/>`;
}

const goods = printed(CUTTING, PAPER, TONER, halftone(TONER));

/** With no dots behind it, so that it can be read in the corner of a token. */
const stamp = printed(CUTTING, HIGHLIGHT, TONER, "");

export const retra: Frames = {
  adventurer: printed(DISC, HIGHLIGHT, TONER, halftone(TONER)),
  creature: printed(DISC, PAPER, TONER, halftone(TONER)),
  boss: printed(DISC, TONER, PAPER, halftone(HIGHLIGHT), dashes(DISC, "none")),
  obstacle: printed(CUTTING, PAPER, TONER, halftone(TONER), dashes(CUTTING, "39.2")),
  weapon: printed(CUTTING, PAPER, TONER, swipe(HIGHLIGHT)),
  armor: goods,
  gear: goods,
  spell: printed(CUTTING, TONER, HIGHLIGHT, halftone(PAPER)),
  affliction: stamp,
  table: printed(CUTTING, TONER, PAPER, halftone(PAPER)),
};
