/** A holiday brochure: enamel badges for those who fight, luggage labels for what they carry. */
import type { Frame, Frames } from "./frame.ts";

const CREAM = "#fbf1d9";
const INK = "#17333b";
const TEAL = "#12787a";
const ORANGE = "#d9541e";
const GOLD = "#f4b63f";
const PLUM = "#6d2c55";

/** A dashed stroke as wide as its circle is a sunburst. */
function sunburst(colour: string, opacity: number): string {
  return `<circle cx="256" cy="256" r="180" fill="none" stroke="${colour}" stroke-opacity="${opacity}" stroke-width="360" stroke-dasharray="35.343"/>`;
}

function badge(ring: string, sky: string): Frame {
  return (art) =>
    `<clipPath id="c"><circle cx="256" cy="256" r="220"/></clipPath>` +
    `<circle cx="256" cy="256" r="249" fill="${ring}" stroke="${INK}" stroke-width="10"/>` +
    `<g clip-path="url(#c)" color="${INK}"><path d="M0 0h512v512H0z" fill="${sky}"/>${sunburst(CREAM, 0.55)}${art}</g>` +
    `<circle cx="256" cy="256" r="217" fill="none" stroke="${CREAM}" stroke-width="9"/>`;
}

function label(ground: string): Frame {
  return (art) =>
    `<clipPath id="c"><rect width="512" height="512" rx="96"/></clipPath>` +
    `<g clip-path="url(#c)" color="${CREAM}"><path d="M0 0h512v512H0z" fill="${ground}"/>${sunburst(INK, 0.14)}` +
    `<g transform="translate(-25.600 -25.600) scale(1.1)">${art}</g></g>` +
    `<rect x="22" y="22" width="468" height="468" rx="76" fill="none" stroke="${GOLD}" stroke-width="9"/>`;
}

/** A passport stamp, on paper so that it can be read on any token. */
const stamp: Frame = (art) =>
  `<circle cx="256" cy="256" r="252" fill="${CREAM}"/><g color="${PLUM}">${art}` +
  `<circle cx="256" cy="256" r="230" fill="none" stroke="${PLUM}" stroke-width="22" stroke-dasharray="330 14 150 10"/></g>`;

export const puppets: Frames = {
  puppet: badge(TEAL, "#9fd8cf"),
  local: badge(ORANGE, "#f7cf8b"),
  boss: badge(PLUM, "#f3a683"),
  bystander: badge(GOLD, "#efe0b8"),
  skill: label(TEAL),
  talent: label(PLUM),
  equipment: label("#c04818"),
  kit: label("#27566b"),
  table: label(INK),
  stamp,
};
