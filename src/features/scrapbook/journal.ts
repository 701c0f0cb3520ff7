/** Where the scrapbook's pages are kept. */
import type { ActionCard } from "../../foundry/data/action-card.ts";
import { gameIdOf } from "../../foundry/data/card.ts";
import { tripEndedBy } from "../../foundry/data/trip.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

/** The flag of a page. */
export interface PageNote {
  /** The id of its trip. A page of format 2 has none. */
  readonly trip?: string;
  /** The id of the card that ended its trip. Blank until one has. */
  readonly ending: string;
  /** The ids of all the endings in its trip, with those of puppets who started over on the way. */
  readonly endings: string[];
  /** When something first happened on its trip, by the server's clock. Pages are filed in this order. */
  readonly began: number;
  /** How many cards a page of format 2 was made from, when deleted cards left nothing behind. 0 for a later page. */
  readonly cards: number;
  /** The page's words when it was made, which tell whether it has been edited since. */
  readonly words: string;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    JournalEntryPage: { "time-puppets": { scrapbook?: PageNote } };
  }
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

/** Whether the stamp or the card of an ending opens a page: one that this user may read, or as a GM can make. */
export function opensPage(gameId: string, cardId: string): boolean {
  return Boolean(pageOf(gameId, cardId) ?? (game.user.isGM && tripEndedBy(cardId)));
}

/** The key of the label of the button in `templates/features/scrapbook/button.hbs`, for a card that ends a trip. */
export function scrapbookButton(card: ActionCard): string | false {
  if (card.undone || !tripEndedBy(card.id)) return false;
  return pageOf(gameIdOf(card), card.id) ? "TP.scrapbook.open" : game.user.isGM && "TP.scrapbook.make";
}
