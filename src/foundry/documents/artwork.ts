import { gameOf } from "../data/games.ts";
import { systemPath } from "../system.ts";

/** The picture that a new actor or item of one of our types starts with. */
export function artworkOf(type: string | null | undefined): string | undefined {
  const definition = type ? gameOf({ type }) : undefined;
  return definition && systemPath(`assets/${definition.id}/types/${type}.svg`);
}
