/** Sets artwork, drawn in `currentColor` on a square of 512, in a game's style. Returns the inside of an SVG. */
export type Frame = (art: string) => string;

/** A game's frames by name. An entry gets the one named after its type, unless it names another. */
export type Frames = Readonly<Record<string, Frame>>;
