/** The gallery that gives each new actor a face. */
import { artworkOf } from "../../foundry/data/artwork.ts";
import { gameOf } from "../../foundry/data/games.ts";
import { placedTokensOf } from "../../foundry/presence.ts";
import { pickRandom } from "../../foundry/random.ts";
import { systemPath } from "../../foundry/system.ts";
import { type Portrait, portraitNamed } from "./portrait.ts";

export function portraitPath(actor: Actor.Implementation, { name }: Portrait): string {
  return systemPath(`assets/${gameOf(actor)?.id}/portraits/${actor.type}/${name}.svg`);
}

export function portraitsOf(actor: Actor.Implementation): readonly Portrait[] {
  return gameOf(actor)?.portraits[actor.type] ?? [];
}

function wornBy(actor: Actor.Implementation): Portrait | undefined {
  return portraitsOf(actor).find((portrait) => portraitPath(actor, portrait) === actor.img);
}

/** From the same group as the actor's own, so that a beast stays a beast, and if possible nobody else's. */
function freshPortrait(actor: Actor.Implementation): string | undefined {
  const own = wornBy(actor);
  const group = (own ?? portraitsOf(actor)[0])?.group;
  const like = portraitsOf(actor).filter((portrait) => portrait.group === group && portrait !== own);
  const others = like.map((portrait) => portraitPath(actor, portrait));
  const worn = new Set<unknown>(game.actors.map(({ img }) => img));
  return pickRandom(others.filter((path) => !worn.has(path))) ?? pickRandom(others);
}

/** For a new actor that has no picture. One called "Cave troll" gets the troll's. */
export function firstPortrait(actor: Actor.Implementation): string | undefined {
  if (actor.img !== artworkOf(actor.type)) return undefined;
  const named = portraitNamed(portraitsOf(actor), actor.name);
  return named ? portraitPath(actor, named) : freshPortrait(actor);
}

/** A picture that someone chose is never swapped by a stray click. */
export function offersAnother(actor: Actor.Implementation): boolean {
  return portraitsOf(actor).length > 0 && (actor.img === artworkOf(actor.type) || wornBy(actor) !== undefined);
}

export async function anotherPortrait(actor: Actor.Implementation): Promise<void> {
  const img = freshPortrait(actor);
  if (img) await setPortrait(actor, img);
}

/** Its tokens change too, while they wear the old one. */
export async function setPortrait(actor: Actor.Implementation, img: string): Promise<void> {
  const old = actor.img;
  const texture = { src: img };
  const follows = !actor.isToken && actor.prototypeToken.texture.src === old;
  await actor.update({ img, ...(follows && { prototypeToken: { texture } }) });
  const worn = placedTokensOf(actor).filter((token) => token.texture.src === old);
  await Promise.all(worn.map((token) => token.update({ texture })));
}
