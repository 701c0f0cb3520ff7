/** A journal page for each trip. */
import { redrawCards } from "../../foundry/cards/draw.ts";
import { provide } from "../../foundry/data/registry.ts";
import { MESSAGE, macro } from "../../foundry/setup/macro.ts";
import { refreshViews } from "../../foundry/setup/refresh.ts";
import type { SharedApi } from "../api-types.ts";
import { openScrapbook, scrapbook } from "./page.ts";
import { gameIdOf } from "./trip.ts";
import * as v from "valibot";

export { pageOf, scrapbookButton } from "./journal.ts";
export { openScrapbook, scrapbookTool } from "./page.ts";
export { scrapbookHTML, scrapbookView } from "./view.ts";

const api: Pick<SharedApi<FoundryDocuments>, "scrapbook"> = {
  scrapbook: macro(scrapbook, [["message", v.optional(MESSAGE[1])]]),
};

const PAGE_HOOKS = [
  "createJournalEntryPage",
  "updateJournalEntryPage",
  "deleteJournalEntryPage",
  "updateJournalEntry",
  "deleteJournalEntry",
] as const;

/** A page gives a button to the cards that ended its trip, and to their stamps on sheets. */
function redrawButtons(): void {
  refreshViews();
  void redrawCards((card) => card.travellers !== undefined);
}

export function register(): void {
  provide({ cardButtons: { scrapbook: (card) => openScrapbook(gameIdOf(card) ?? "", card.id) }, api });
  for (const hook of PAGE_HOOKS) Hooks.on(hook, redrawButtons);
}
