/** A face for each new actor, and the gallery to pick another from. */
import { firstPortrait } from "./choose.ts";
import type { Portrait } from "./portrait.ts";

export { anotherPortrait, offersAnother, portraitPath, portraitsOf } from "./choose.ts";
export { openGallery } from "./gallery.ts";
export { hasWord, idNamed, pictureLabel, pictureNamed, pictureWords } from "./picture-words.ts";
export { type Portrait, portraitNamed, portraitsIn } from "./portrait.ts";

declare module "../../foundry/data/games.ts" {
  interface GameDefinition {
    /** The gallery of each type of actor. One whose name suggests no portrait gets one from the first group. */
    readonly portraits: Readonly<Record<string, readonly Portrait[]>>;
  }
}

export function register(): void {
  Hooks.on("preCreateActor", (actor) => {
    const img = firstPortrait(actor);
    const isBare = actor.prototypeToken.texture.src === actor.img;
    if (img) actor.updateSource({ img, ...(isBare && { prototypeToken: { texture: { src: img } } }) });
  });
}
