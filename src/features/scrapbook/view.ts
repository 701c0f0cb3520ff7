/** What a page of the scrapbook shows. */
import { memoize } from "es-toolkit";
import { type ActorRef, actorFromUuid } from "../../foundry/actor-ref.ts";
import { summaryLine } from "../../foundry/data/card.ts";
import { characterOf } from "../../foundry/data/character.ts";
import { gameNamed } from "../../foundry/data/games.ts";
import { type BlowMemory, NOTE_KINDS, type NoteMemory, type RollMemory } from "../../foundry/data/memory.ts";
import type { Traveller } from "../../foundry/data/trip.ts";
import { renderTemplate } from "../../foundry/dom/templates.ts";
import { localize, localizeCount } from "../../foundry/i18n.ts";
import { type Story, countRolls, extremes, keyOf } from "./story.ts";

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
  readonly travellers: (Traveller & { readonly record: string })[];
  readonly rolls: { readonly kind: "best" | "worst"; readonly entries: RollMemory[] }[];
  readonly fellers: Feller[];
  readonly notes: { readonly kind: string; readonly entries: Counted<NoteMemory>[] }[];
  readonly postcards: { readonly who: ActorRef; readonly html: string }[];
  readonly quiet: boolean;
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

function datesOf({ trip, memories }: Story): string {
  const last = (trip.card ? trip.ended : memories.at(-1)?.at) || Date.now();
  return new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "long" }).formatRange(memories[0]?.at || last, last);
}

export async function scrapbookView(story: Story, title: string): Promise<ScrapbookView> {
  const { trip, memories } = story;
  const came = new Set(story.travellers.map(({ uuid }) => uuid));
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
    .filter((memory) => memory.kind === "postcard")
    .map(async (memory) => ({ who: memory.who, html: (await gameNamed(trip.gameId)?.postcardHTML?.(memory)) ?? "" }));

  const [rolled, felled] = [Map.groupBy(rolls, ({ who }) => keyOf(who)), Map.groupBy(blows, ({ by }) => keyOf(by))];
  const travellers = story.travellers.map((who) => {
    const beaten = felled.get(keyOf(who))?.length ?? 0;
    const record = summaryLine(
      localizeCount("TP.scrapbook.rolls", countRolls(rolled.get(keyOf(who)) ?? [])),
      beaten > 0 && localize("TP.scrapbook.felled", { count: beaten }),
    );
    return { ...who, record };
  });
  const ranked = extremes(rolls);
  return {
    skin: trip.gameId,
    title,
    dates: datesOf(story),
    travellers,
    rolls: (["best", "worst"] as const)
      .map((kind) => ({ kind, entries: ranked[kind] }))
      .filter(({ entries }) => entries.length > 0),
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
