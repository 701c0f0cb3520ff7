/** What cards give to the scrapbook, and where its pages are. `applications/scrapbook/` makes them. */
import type { ActorRef } from "../actor-ref.ts";
import { SYSTEM_ID } from "../system.ts";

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

/** The flag of a page. */
export interface PageNote {
  /** The id of the card that ended its trip. Blank until one has. */
  readonly ending: string;
  /** The ids of all the endings in its trip, with those of puppets who started over on the way. */
  readonly endings: string[];
  /** When its trip's first card was posted, by the server's clock. Pages are filed in this order. */
  readonly began: number;
  /** How many cards it was made from, and its words then. They tell whether making it again would lose anything. */
  readonly cards: number;
  readonly words: string;
}

/** The id of a game's journal. It is fixed, so that two GMs cannot make two. */
export function scrapbookId(gameId: string): string {
  return `tpBook${gameId}`.padEnd(16, "0").slice(0, 16);
}

export function noteOf(page: JournalEntryPage.Implementation): PageNote | undefined {
  return page.getFlag(SYSTEM_ID, "scrapbook");
}

/** The page of the trip that a card ended, or else of the party's trip that it was part of, if this user may read it. */
export function pageOf(gameId: string, cardId: string): JournalEntryPage.Implementation | undefined {
  const pages = (cardId && game.journal.get(scrapbookId(gameId))?.pages.contents) || [];
  const readable = pages.filter((page) => page.testUserPermission(game.user, "OBSERVER"));
  return (
    readable.find((page) => noteOf(page)?.ending === cardId) ??
    readable.find((page) => noteOf(page)?.endings.includes(cardId))
  );
}
