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
}

/** Creation data, such as `system` and `items`. Its tokens take its picture. */
export interface SampleActor extends Data {
  name: string;
  type: string;
  img: string;
  /** The player who owns it, and whose character it becomes. */
  owner?: SeatName;
}

export interface SampleScene {
  name: string;
  /** An address relative to the site, such as "systems/time-puppets/assets/street.svg". */
  background?: string;
  /** The size in squares of 100 pixels. */
  columns: number;
  rows: number;
  tokens: SampleToken[];
}

export interface SampleToken {
  /** The name of a sample actor. */
  actor: string;
  column: number;
  row: number;
  /** Token data laid over the actor's prototype: name, hidden, elevation, delta and so on. */
  overrides?: Data;
  /** False keeps it out of the combat. */
  fights?: boolean;
}
