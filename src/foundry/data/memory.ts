/** What a card leaves behind to be remembered of a trip. */
import type { ActorRef } from "../actor-ref.ts";

export interface RollMemory {
  readonly kind: "roll";
  readonly who: ActorRef;
  readonly title: string;
  readonly faces: readonly number[];
  readonly score: string;
  readonly result: string;
  /** How kind the dice were: 0 is average. */
  readonly luck: number;
}

/** Harm that landed. A card lists its blows on a target in the order of its changes. */
export interface BlowMemory {
  readonly kind: "blow";
  readonly who: ActorRef;
  /** Someone, or the name of something such as a hazard. */
  readonly by: ActorRef | string;
  /** Whether it finished the target when it was judged. Read only once the replay can no longer tell. */
  readonly fell: boolean;
}

export const NOTE_KINDS = ["misfortunes", "souvenirs", "growth"] as const;

export interface NoteMemory {
  readonly kind: (typeof NOTE_KINDS)[number];
  readonly who: ActorRef;
  readonly title: string;
  readonly text: string;
  readonly img?: string;
}

/** All is plain text. A `postcard` is pasted in as it is drawn, and a `place` may give the page its name. */
export type Memory =
  | RollMemory
  | BlowMemory
  | NoteMemory
  | { readonly kind: "postcard"; readonly who: ActorRef }
  | { readonly kind: "place"; readonly who: ActorRef; readonly name: string };
