import { gameOf } from "../data/games.ts";
import { itemModelOf } from "../data/item.ts";
import { systemPath } from "../system.ts";

/** The picture that a new actor or item of one of our types starts with. */
export function artworkOf(type: string | null | undefined): string | undefined {
  const definition = type ? gameOf({ type }) : undefined;
  return definition && systemPath(`assets/${definition.id}/types/${type}.svg`);
}

/** The picture for an item's kind once these changes are made. Undefined if someone has picked a picture for it. */
export function followingPicture(item: Item.Implementation, changes: object): string | undefined {
  const { field, pictures } = itemModelOf(item)?.artwork ?? {};
  const pictureIn = (data: object): string | undefined => {
    const kind = foundry.utils.getProperty(data, `system.${field}`);
    if (typeof kind !== "string" && typeof kind !== "boolean") return undefined;
    return pictures?.[String(kind)] ?? artworkOf(item.type);
  };
  const follows = [artworkOf(item.type), pictureIn(item)].includes(item.img ?? "");
  return follows ? pictureIn(changes) : undefined;
}
