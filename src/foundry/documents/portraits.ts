/** The gallery that gives each new actor a face. */
import { characterOf } from "../data/character.ts";
import { gameOf } from "../data/games.ts";
import { pickRandom } from "../random.ts";
import { systemPath } from "../system.ts";
import { artworkOf } from "./artwork.ts";

function pathOf(actor: Actor.Implementation, name: string): string {
  return systemPath(`assets/${gameOf(actor)?.id}/portraits/${actor.type}/${name}.svg`);
}

function galleryOf(actor: Actor.Implementation): string[] {
  return characterOf(actor)?.portraits.map((name) => pathOf(actor, name)) ?? [];
}

/** Not the actor's own, and if possible nobody else's. */
function freshPortrait(actor: Actor.Implementation): string | undefined {
  const others = galleryOf(actor).filter((path) => path !== actor.img);
  const worn = new Set<unknown>(game.actors.map(({ img }) => img));
  return pickRandom(others.filter((path) => !worn.has(path))) ?? pickRandom(others);
}

/** For a new actor that has no picture. One called "Cave troll" gets the troll's. */
export function firstPortrait(actor: Actor.Implementation): string | undefined {
  if (actor.img !== artworkOf(actor.type)) return undefined;
  const words = actor.name.toLowerCase().match(/\p{L}+/gu) ?? [];
  const named = words.findLast((word) => characterOf(actor)?.portraits.includes(word));
  return named ? pathOf(actor, named) : freshPortrait(actor);
}

/** A picture that someone chose is never swapped by a stray click. */
export function offersPortraits(actor: Actor.Implementation): boolean {
  const gallery = galleryOf(actor);
  return gallery.length > 0 && [artworkOf(actor.type), ...gallery].includes(actor.img ?? "");
}

/** Its tokens change too, while they wear the old one. */
export async function anotherPortrait(actor: Actor.Implementation): Promise<void> {
  const [old, img] = [actor.img, freshPortrait(actor)];
  if (!img) return;
  const texture = { src: img };
  const follows = !actor.isToken && actor.prototypeToken.texture.src === old;
  await actor.update({ img, ...(follows && { prototypeToken: { texture } }) });
  const tokens = actor.token ? [actor.token] : actor.getDependentTokens();
  const worn = tokens.filter((token) => token.parent?.tokens.has(token.id ?? "") && token.texture.src === old);
  await Promise.all(worn.map((token) => token.update({ texture })));
}
