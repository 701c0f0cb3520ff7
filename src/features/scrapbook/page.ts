/** Makes a trip's page in its game's journal, and opens it. */
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { type ActionCard, actionCardOf, isEnding } from "../../foundry/data/action-card.ts";
import { cardOf } from "../../foundry/data/card.ts";
import { type Tool, shownGames } from "../../foundry/data/games.ts";
import { plainText } from "../../foundry/dom/enrich.ts";
import { requireGM } from "../../foundry/guards.ts";
import { localize, refuse } from "../../foundry/i18n.ts";
import { SYSTEM_ID, idOf } from "../../foundry/system.ts";
import { type PageNote, noteOf, pageOf, scrapbookId } from "./journal.ts";
import { type Trip, gameIdOf, memoriesOf, tripTo } from "./trip.ts";
import { scrapbookHTML, scrapbookView } from "./view.ts";

type Page = JournalEntryPage.Implementation;

/** One at a time, so that a second click finds the page of the first. */
const writing = new foundry.utils.Semaphore(1);

function wordsOf(html: string): string {
  return plainText(html).replaceAll(" ", "");
}

async function journalOf(gameId: string): Promise<JournalEntry.Implementation | undefined> {
  const _id = scrapbookId(gameId);
  const name = localize(`TP.scrapbook.${gameId}.journal`);
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  return game.journal.get(_id) ?? JournalEntry.create({ _id, name, ownership }, { keepId: true });
}

/** The `sort` of a new page: before the first page of a later trip. The others keep their order, which the GM may have set. */
async function makeRoom(journal: JournalEntry.Implementation, began: number): Promise<number> {
  const pages = journal.pages.contents.toSorted((a, b) => a.sort - b.sort);
  const next = pages.find((page) => (noteOf(page)?.began ?? 0) > began);
  if (!next) return (pages.at(-1)?.sort ?? 0) + CONST.SORT_INTEGER_DENSITY;
  const freed = next.sort;
  const moved = pages
    .slice(pages.indexOf(next))
    .map(({ id, sort }) => ({ _id: id, sort: sort + CONST.SORT_INTEGER_DENSITY }));
  await journal.updateEmbeddedDocuments("JournalEntryPage", moved);
  return freed;
}

/** Which of the party's trips it is. Those before it have an ending in the chat log, or have left only their page. */
function numberOf(journal: JournalEntry.Implementation, gameId: string, began: number): number {
  const ended = endingsOf(gameId).filter(({ actor, postedAt }) => !actor.uuid && postedAt < began);
  const cleared = journal.pages.filter((page) => {
    const note = noteOf(page);
    return note !== undefined && note.began < began && !game.messages.has(note.ending || idOf(page));
  });
  return ended.length + cleared.length + 1;
}

function endingsOf(gameId: string): ActionCard[] {
  const cards = game.messages.contents.flatMap((message) => actionCardOf(message) ?? []);
  return cards.filter((card) => isEnding(card) && gameIdOf(card) === gameId);
}

async function writePage(trip: Trip): Promise<Page | undefined> {
  const { gameId, ending, cards, alone } = trip;
  const endings = cards
    .flatMap(({ parent }) => actionCardOf(parent) ?? [])
    .filter(isEnding)
    .map(({ id }) => id);
  // The party's page takes the id of its trip's first card, so it is the same page before the trip has ended and after.
  const _id = ((!alone && cards.find((card) => card.memories().length > 0 && !card.travellers)) || ending)?.id;
  const journal = _id && (await journalOf(gameId));
  if (!_id || !journal) return undefined;
  const old =
    journal.pages.find((page) => Boolean(ending) && noteOf(page)?.ending === ending?.id) ?? journal.pages.get(_id);
  const began = cards[0]?.postedAt ?? 0;
  const oldNote = old && noteOf(old);
  if (old && (oldNote?.words !== wordsOf(old.text.content ?? "") || oldNote.cards > cards.length)) {
    await old.setFlag(SYSTEM_ID, "scrapbook", {
      began,
      cards: 0,
      words: "",
      ...oldNote,
      ending: ending?.id ?? "",
      endings,
    });
    ui.notifications?.info("TP.scrapbook.kept", { localize: true });
    return old;
  }

  const memories = memoriesOf(trip);
  // The GM may have set the next venue before ending this trip.
  const places = memories
    .filter((memory) => memory.kind === "place")
    .filter(({ name, who }) => name && (!alone || who.uuid === alone));
  const place = (places.findLast(({ card }) => !card.travellers) ?? places.at(-1))?.name;
  const title = place || localize(`TP.scrapbook.${gameId}.untitled`, { number: numberOf(journal, gameId, began) });
  const name = old?.name ?? (alone ? localize("TP.scrapbook.alone", { title, name: ending?.actor.name ?? "" }) : title);
  const content = await scrapbookHTML(await scrapbookView(trip, memories, name));
  const note: PageNote = {
    ending: ending?.id ?? "",
    endings,
    began: oldNote?.began ?? began,
    cards: cards.length,
    words: wordsOf(content),
  };
  const data = { text: { content }, flags: { [SYSTEM_ID]: { scrapbook: note } } };
  if (old) return (await old.update(data)) ?? old;
  const sort = await makeRoom(journal, began);
  const fresh = { ...data, _id, name, sort, type: "text" as const, title: { show: false } };
  return (await journal.createEmbeddedDocuments("JournalEntryPage", [fresh], { keepId: true }))[0];
}

async function openPage(page: Page | undefined): Promise<Page | undefined> {
  if (page?.parent) await openSheet(page.parent, { pageId: page.id });
  return page;
}

async function makePage(gameId: string, ending?: ActionCard): Promise<Page | undefined> {
  return openPage(await writing.add(() => writePage(tripTo(gameId, ending))));
}

/** The page of the trip that goes on, or if nothing has happened on it yet, of the last. */
async function latestPage(gameId: string): Promise<Page | undefined> {
  if (!requireGM()) return undefined;
  if (memoriesOf(tripTo(gameId)).length > 0) return makePage(gameId);
  const last = endingsOf(gameId).at(-1);
  return last ? makePage(gameId, last) : refuse("TP.scrapbook.nothing");
}

/** For a card's button or a passport's stamp. It opens the trip's page, which a GM first makes or brings up to date. */
export async function openScrapbook(gameId: string, cardId: string): Promise<Page | undefined> {
  const [card, page] = [actionCardOf(game.messages.get(cardId)), pageOf(gameId, cardId)];
  const isPartOfAnother = page && noteOf(page)?.ending !== cardId;
  if (game.user.isGM && card && isEnding(card) && !isPartOfAnother) return makePage(gameId, card);
  return page ? openPage(page) : refuse("TP.scrapbook.noPage");
}

/** For macros. With no message, it is for the game of the newest card. */
export async function scrapbook(message?: ChatMessage.Implementation): Promise<Page | undefined> {
  if (!requireGM()) return undefined;
  if (message) {
    const card = actionCardOf(message);
    return card && isEnding(card) ? makePage(gameIdOf(card) ?? "", card) : refuse("TP.scrapbook.notEnding");
  }
  const newest = game.messages.contents.flatMap((each) => cardOf(each) ?? []).findLast(gameIdOf);
  return latestPage((newest && gameIdOf(newest)) ?? shownGames()[0]?.id ?? "");
}

export function scrapbookTool(gameId: string): Tool {
  return { label: "TP.scrapbook.make", icon: "scrapbook", run: () => latestPage(gameId) };
}
