import type { Placement } from "@floating-ui/dom";
import type { Data, SeatName } from "../protocol.ts";

/** A starting world as plain data. A Guide's seat creates it through the document API, so the system's code runs. */
export interface Sample {
  /** Its name in the picker. Its id, as in `?sample=fight`, is its file's name. */
  title: string;
  /** One sentence on what to try first, shown over the map. */
  hint?: string;
  /** World settings by "namespace.key". */
  settings?: Data;
  actors?: SampleActor[];
  scene: SampleScene;
  /** Adds every token that does not opt out to a combat, and begins it. */
  combat?: boolean;
  /** Makes it a fight for Player 1 alone, which an unseen Guide settles. */
  solo?: Solo;
}

export interface Solo {
  /** Its name in the top bar. */
  game: string;
  /** The HTML of the chat message that sets the scene: its picture, and its paragraph. */
  picture: string;
  opening: string;
  /** The first that applies is shown. */
  hints: Hint[];
  won: Ending;
  lost: Ending;
  /** A macro that makes the player's `actor` fit to fight again. */
  recover: string;
  /** The colours and fonts of the hints, as CSS values. */
  look: Record<"paper" | "ink" | "accent" | "heading" | "text" | "corner", string>;
  /** The part of the map that is shown where all of it would be too small to play on. */
  focus: Square & { columns: number; rows: number };
}

/** A hint reads the player's screen: `at`, `needs`, `unless` and `learnt` are CSS selectors. */
export interface Hint {
  /** What to do. */
  title: string;
  /** Why. It is left out once the lesson is learnt. */
  text?: string;
  /** What it points at. It does not apply while that is out of sight. */
  at: string;
  side: Placement;
  /** The square to drag it to. */
  to?: Square;
  needs?: string[];
  unless?: string;
  /** A lesson is learnt as soon as `learnt` matches, whichever hint is on show. */
  lesson?: { id: string; learnt: string };
  /** It can be skipped, and is not shown again once its lesson is learnt. */
  once?: boolean;
}

export interface Ending {
  title: string;
  text: string;
}

export interface Square {
  column: number;
  row: number;
}

/** Creation data, such as `system` and `items`. Its tokens take its picture. */
export interface SampleActor extends Data {
  /** A solo fight gives ids to its actors and its scene, to find them when it is fought again. */
  _id?: string;
  name: string;
  type: string;
  img: string;
  /** The player who owns it, and whose character it becomes. */
  owner?: SeatName;
}

export interface SampleScene {
  _id?: string;
  name: string;
  /** An address relative to the site, such as "systems/time-puppets/assets/street.svg". */
  background?: string;
  /** The size in squares of 100 pixels. */
  columns: number;
  rows: number;
  tokens: SampleToken[];
}

export interface SampleToken extends Square {
  /** The name of a sample actor. */
  actor: string;
  /** Token data laid over the actor's prototype: name, hidden, elevation, delta and so on. */
  overrides?: Data;
  /** False keeps it out of the combat. */
  fights?: boolean;
}
