import type { Data } from "../../protocol.ts";

export const ART = "systems/time-puppets/assets/retra";

/** From "mighty 13/5" and the like. A trait that is left out is 10/4. */
export function traits(...written: string[]): Data {
  const parts = written.map((trait) => trait.split(/[ /]/));
  return Object.fromEntries(parts.map(([id, rating, limit]) => [id, { rating: Number(rating), limit: Number(limit) }]));
}

/** `icon` is one that an entry of the compendia has, since the build draws no others. */
export function item(type: string, name: string, icon: string, system: Data): Data {
  return { type, name, img: `${ART}/${type}/${icon}.svg`, system };
}
