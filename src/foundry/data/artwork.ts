import { gameOf } from "./games.ts";
import { type KindArtwork, itemModelOf } from "./item.ts";
import { systemPath } from "../system.ts";

/** The picture that a new actor or item of one of our types starts with. */
export function artworkOf(type: string | null | undefined): string | undefined {
  const definition = type ? gameOf({ type }) : undefined;
  return definition && systemPath(`assets/${definition.id}/types/${type}.svg`);
}

/** The picture for an item's kind and name once these changes are made. Undefined if someone has picked a picture for it. */
export function followingPicture(item: Item.Implementation, changes: object): string | undefined {
  const artwork = itemModelOf(item)?.artwork;
  const kindIn = (data: object, field: string): unknown => foundry.utils.getProperty(data, `system.${field}`);
  const isChanged = (by: KindArtwork): boolean =>
    kindIn(changes, by.field) !== undefined ||
    Object.values(by.pictures).some((each) => typeof each === "object" && isChanged(each));
  const pictureIn = (data: object, { field, pictures }: KindArtwork): string | undefined => {
    const picture = pictures[String(kindIn(data, field) ?? kindIn(item, field))];
    return typeof picture === "object" ? pictureIn(data, picture) : (picture ?? artworkOf(item.type));
  };
  const name: unknown = foundry.utils.getProperty(changes, "name");
  const isRenamed = typeof name === "string" && name !== item.name;
  if (!artwork || !(isChanged(artwork) || (isRenamed && artwork.named))) return undefined;
  const [before = "", after = ""] = [pictureIn(item, artwork), pictureIn(changes, artwork)];
  const follows = [artworkOf(item.type), before, artwork.named?.(item.name, before)].includes(item.img ?? "");
  return follows ? (artwork.named?.(isRenamed ? name : item.name, after) ?? after) : undefined;
}
