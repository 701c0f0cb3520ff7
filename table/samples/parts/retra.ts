import type { Data } from "../../protocol.ts";
import type { SampleActor } from "../sample.ts";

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

/** Each sample gives her its own things to carry. */
export const HILD: Pick<SampleActor, "owner" | "name" | "type" | "img"> & { system: Data } = {
  owner: "player1",
  name: "Hild Oddboots",
  type: "adventurer",
  img: `${ART}/tokens/hero.svg`,
  system: {
    made: true,
    classId: "hero",
    level: 2,
    coins: 12,
    traits: traits("size 12/5", "move 8/4", "age 14/6", "wealth 12/5", "mighty 13/5", "quick 12/5"),
  },
};
