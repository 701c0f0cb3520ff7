/** What a page of the scrapbook shows. */
import { maxBy, memoize } from "es-toolkit";
import { type ActorRef, actorFromUuid } from "../../foundry/actor-ref.ts";
import { summaryLine } from "../../foundry/data/card.ts";
import { characterOf } from "../../foundry/data/character.ts";
import { type BlowMemory, NOTE_KINDS, type NoteMemory, type RollMemory } from "../../foundry/data/memory.ts";
import { renderTemplate } from "../../foundry/dom/templates.ts";
import { localize, localizeCount } from "../../foundry/i18n.ts";
import type { Remembered, Trip } from "./trip.ts";

/** How many of the best rolls are shown, and of the worst. */
const ROLLS_SHOWN = 3;

/** How often it happened, as "×3". Blank for once. */
type Counted<Entry> = Entry & { readonly times: string };

interface Feller {
  readonly name: string;
  readonly img: string;
  readonly ours: boolean;
  readonly felled: Counted<ActorRef>[];
}

/** For `templates/features/scrapbook/scrapbook.hbs`. */
export interface ScrapbookView {
  readonly skin: string;
  readonly title: string;
  readonly dates: string;
  readonly travellers: (ActorRef & { readonly record: string; readonly fell: boolean })[];
  readonly rolls: { readonly kind: "best" | "worst"; readonly entries: RollMemory[] }[];
  readonly fellers: Feller[];
  readonly notes: { readonly kind: string; readonly entries: Counted<NoteMemory>[] }[];
  readonly postcards: { readonly who: ActorRef; readonly html: string }[];
  readonly quiet: boolean;
}

/** Identifies someone by name as well as UUID, so that the page does not reveal who wore a disguise. */
function keyOf(who: ActorRef | string): string {
  return typeof who === "string" ? who : `${who.uuid} ${who.name}`;
}

function counted<Entry extends object>(
  entries: readonly Entry[],
  likeness: (entry: Entry) => string,
): Counted<Entry>[] {
  return [...Map.groupBy(entries, likeness).values()].flatMap(([first, ...others]) => {
    const times = others.length > 0 ? localize("TP.scrapbook.times", { count: others.length + 1 }) : "";
    return first ? [{ ...first, times }] : [];
  });
}

/** Takes the best and the worst in turn, so that no roll is both. A runner-up must be on its side of average. */
function extremes(rolls: readonly RollMemory[]): ScrapbookView["rolls"] {
  const left = new Set(rolls);
  const [best, worst]: [RollMemory[], RollMemory[]] = [[], []];
  const take = (into: RollMemory[], sign: number): void => {
    const roll = maxBy([...left], ({ luck }) => sign * luck);
    if (!roll || (into.length > 0 && sign * roll.luck <= 0)) return;
    into.push(roll);
    left.delete(roll);
  };
  for (let place = 0; place < ROLLS_SHOWN; place++) {
    take(best, 1);
    take(worst, -1);
  }
  const lists: ScrapbookView["rolls"] = [
    { kind: "best", entries: best },
    { kind: "worst", entries: worst },
  ];
  return lists.filter(({ entries }) => entries.length > 0);
}

function fellersOf(blows: readonly BlowMemory[], isOurs: (uuid: string) => boolean): Feller[] {
  const fellers = [...Map.groupBy(blows, ({ by }) => keyOf(by)).values()].map((dealt): Feller => {
    const by = dealt[0]?.by ?? "";
    const { uuid, name, img } = typeof by === "string" ? { uuid: "", name: by, img: "" } : by;
    return {
      name,
      img,
      ours: isOurs(uuid),
      felled: counted(
        dealt.map(({ who }) => who),
        (who) => who.name,
      ),
    };
  });
  return [...fellers.filter(({ ours }) => ours), ...fellers.filter(({ ours }) => !ours)];
}

function datesOf({ cards }: Trip): string {
  const times = cards.map(({ postedAt }) => postedAt).filter(Boolean);
  const format = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "long" });
  return format.formatRange(times[0] ?? Date.now(), times.at(-1) ?? Date.now());
}

export async function scrapbookView(
  trip: Trip,
  memories: readonly Remembered[],
  title: string,
): Promise<ScrapbookView> {
  const came = new Set(trip.travellers.map(({ uuid }) => uuid));
  // Henchmen, and those who left early, are part of the party's story.
  const isOurs = memoize(
    (uuid: string) => came.has(uuid) || (!trip.alone && Boolean(characterOf(actorFromUuid(uuid))?.playable)),
  );
  const ours = memories.filter(({ who }) => isOurs(who.uuid));
  const rolls = ours.filter((memory) => memory.kind === "roll");
  const blows = memories
    .filter((memory) => memory.kind === "blow")
    .filter(({ who, by }) => !trip.alone || isOurs(who.uuid) || (typeof by !== "string" && isOurs(by.uuid)));
  const notes = NOTE_KINDS.map((kind) => {
    const entries = ours.flatMap((memory) => (memory.kind === kind && "text" in memory ? memory : []));
    return { kind, entries: counted(entries, (note) => summaryLine(keyOf(note.who), note.title, note.text)) };
  }).filter(({ entries }) => entries.length > 0);
  const postcards = ours
    .filter(({ kind }) => kind === "postcard")
    .map(async ({ who, card }) => ({ who, html: await renderTemplate(card.template, await card.view()) }));

  const [rolled, felled] = [Map.groupBy(rolls, ({ who }) => keyOf(who)), Map.groupBy(blows, ({ by }) => keyOf(by))];
  const fallen = new Set(blows.map(({ who }) => keyOf(who)));
  const travellers = trip.travellers
    .filter(({ hidden }) => !hidden)
    .map((who) => {
      const [thrown = 0, beaten = 0] = [rolled, felled].map((lists) => lists.get(keyOf(who))?.length);
      const record = summaryLine(
        localizeCount("TP.scrapbook.rolls", thrown),
        beaten > 0 && localize("TP.scrapbook.felled", { count: beaten }),
      );
      return { ...who, record, fell: fallen.has(keyOf(who)) };
    });
  return {
    skin: trip.gameId,
    title,
    dates: datesOf(trip),
    travellers,
    rolls: extremes(rolls),
    fellers: fellersOf(blows, isOurs),
    notes,
    postcards: await Promise.all(postcards),
    quiet: rolls.length + blows.length + notes.length + postcards.length === 0,
  };
}

/** The page as it is stored. A journal enriches its text, so whatever could begin a link or a roll is set apart from the rest. */
export async function scrapbookHTML(view: ScrapbookView): Promise<string> {
  const page = new DOMParser().parseFromString(await renderTemplate("features/scrapbook/scrapbook", view), "text/html");
  const walker = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT);
  const texts: Node[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    const pieces = String(text.nodeValue).split(/(\[|:(?=\/\/))/);
    if (pieces.length === 1) continue;
    const holder = page.createElement("span");
    for (const textContent of pieces.filter(Boolean))
      holder.append(Object.assign(page.createElement("span"), { textContent }));
    text.parentNode?.replaceChild(holder, text);
  }
  return page.body.innerHTML;
}
