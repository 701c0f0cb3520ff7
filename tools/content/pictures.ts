import { icons } from "@iconify-json/game-icons";
import { systemId } from "../paths.ts";
import artists from "./artists.json" with { type: "json" };
import type { Place } from "./faults.ts";
import type { Frames } from "./frames/frame.ts";
import { puppets } from "./frames/puppets.ts";
import { retra } from "./frames/retra.ts";

const FRAMES: Readonly<Record<string, Frames>> = { puppets, retra };

/** Draws one game's icons and tokens, and keeps them by their path below `assets/<game>/`. */
export class Gallery {
  readonly drawn = new Map<string, string>();
  readonly glyphs = new Set<string>();
  readonly #game: string;
  readonly #parts: Readonly<Record<string, string>>;

  constructor(game: string, parts: Readonly<Record<string, string>>) {
    this.#game = game;
    this.#parts = parts;
  }

  /** An `icon` is layers joined by "+", then perhaps a frame. Returns the picture's address in Foundry. */
  draw(icon: string, usualFrame: string, place: Place, name?: string): string {
    const [layers = "", frameName = usualFrame] = icon.trim().split(/\s+/);
    const frames = FRAMES[this.#game] ?? {};
    const frame = frames[frameName] ?? place.fault(`"${frameName}" is no frame. Use ${Object.keys(frames).join(", ")}`);
    const art = layers.split("+").map((layer) => this.#parts[layer] ?? this.#glyph(layer, place));
    const path = `${name ?? `${frameName}/${layers.replaceAll("+", "-")}`}.svg`;
    const open = `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">`;
    this.drawn.set(path, `${open}${frame?.(art.join(""))}</svg>\n`);
    return this.address(path);
  }

  address(path: string): string {
    return `systems/${systemId}/assets/${this.#game}/${path}`;
  }

  #glyph(name: string, place: Place): string | undefined {
    const glyph = icons.icons[name];
    if (!glyph || artistsOf(name).length === 0)
      return place.fault(`"${name}" is in neither parts.yaml nor Game-icons.net`);
    this.glyphs.add(name);
    return `<g transform="translate(92 92) scale(.64)">${glyph.body}</g>`;
  }
}

function artistsOf(glyph: string): string[] {
  return Object.entries(artists).flatMap(([artist, work]) => (` ${work} `.includes(` ${glyph} `) ? artist : []));
}

/** What the glyphs' licence asks for: who drew each, and what was changed. */
export function credits(glyphs: readonly string[]): string {
  const lines = Object.keys(artists).flatMap((artist) => {
    const work = [...new Set(glyphs)].filter((glyph) => artistsOf(glyph).includes(artist)).toSorted();
    return work.length > 0 ? `${artist}: ${work.join(", ")}` : [];
  });
  const heading = `These glyphs are from https://game-icons.net, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/).
We have recoloured them and set them in frames. All other pictures here are this project's own, under its MIT licence.`;
  return `${[heading, ...lines].join("\n\n")}\n`;
}
