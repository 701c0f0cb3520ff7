/** The foes that the GM can vary, and the line-ups that Balance offers, as the window draws them. */
import { groupBy } from "es-toolkit";
import type { Variation } from "../../dice/forecast/game.ts";
import { LEVELS, MAX_FIGHTERS } from "../../dice/forecast/terms.ts";
import { keyIn } from "../../foundry/data/games.ts";
import { byName, formatList, localize, signed } from "../../foundry/i18n.ts";
import { isCopy } from "../fights/index.ts";
import type { Choice } from "../sheets/index.ts";
import { type Summary, refusalOf, summaryOf, weatherOf, wordOf } from "./figures.ts";
import type { Study } from "./study.ts";

const MAX_BONUS = 20;

type Column = Exclude<keyof Variation, "rank">;

interface FoeNumber {
  field: Column;
  label: string;
  value: number;
  shown: string;
  least: number;
  most: number;
  /** Whether it differs from the world's. */
  varied: boolean;
}

interface FoeRow {
  kind: string;
  name: string;
  /** With the rank that Balance has given it, if any. */
  label: string;
  img: string;
  count: number;
  numbers: FoeNumber[];
}

export interface LineupView {
  labels: string[];
  foes: FoeRow[];
  varied: boolean;
  /** Whether a foe has other numbers than its own, which can be kept. */
  tuned: boolean;
  /** Whether there is anyone to put in the tracker. */
  isFight: boolean;
  /** The foes of the world and of each compendium, for those who do not drag. */
  shelves: { label: string; foes: { uuid: string; name: string }[] }[];
}

export interface BalanceView {
  levels: Choice[];
  offers: (Summary & { label: string; weather: string; on: boolean })[];
  fallenLabel: string;
  why: string | undefined;
}

function labelsOf(study: Study): Record<Column, string> {
  return { count: localize("TP.forecast.count"), bonus: wordOf(study, "bonus"), toughness: wordOf(study, "toughness") };
}

function rankedName({ forecasting }: Study, name: string, rank: string | undefined): string {
  const label = rank && forecasting.rank?.(rank).name;
  return label ? localize("TP.forecast.ranked", { name, rank: label }) : name;
}

export function foeRows(study: Study): FoeRow[] {
  const { readings, variations, forecasting } = study;
  const labels = labelsOf(study);
  const kinds = groupBy(
    readings.filter(({ isFoe }) => isFoe),
    ({ fighter }) => fighter.kind ?? "",
  );
  return Object.entries(kinds).flatMap(([kind, [first, ...others]]): FoeRow | [] => {
    if (!first) return [];
    const number = (field: Column, usual: number, least: number, most: number): FoeNumber => {
      const value = variations[kind]?.[field] ?? usual;
      const shown = field === "bonus" ? signed(value) : String(value);
      return { field, label: labels[field], value, shown, least, most: Math.max(most, usual), varied: value !== usual };
    };
    const count = number("count", others.length + 1, 0, MAX_FIGHTERS);
    const { least, most } = forecasting.toughness;
    const rank = variations[kind]?.rank;
    const numbers = [
      count,
      number("bonus", 0, -MAX_BONUS, MAX_BONUS),
      number("toughness", (rank ? forecasting.rank?.(rank).toughness : undefined) ?? first.toughness, least, most),
    ];
    const name = first.kindName;
    return { kind, name, label: rankedName(study, name, rank), img: first.img, count: count.value, numbers };
  });
}

function shelvesOf({ forecasting: { foeType } }: Study): LineupView["shelves"] {
  const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
  const lists = [
    { label: localize("TP.forecast.world"), entries: game.actors.filter((actor) => !isCopy(actor)) },
    ...packs.map(({ title, index }) => ({ label: title, entries: index.contents })),
  ];
  return lists.flatMap(({ label, entries }) => {
    const foes = entries.flatMap((entry) =>
      "type" in entry && entry.type === foeType ? { uuid: entry.uuid, name: String(entry.name) } : [],
    );
    return foes.length > 0 ? { label, foes: foes.sort(byName) } : [];
  });
}

export function lineupView(study: Study): LineupView {
  const foes = foeRows(study);
  const tuned = foes.some(
    ({ name, label, numbers }) => label !== name || numbers.slice(1).some(({ varied }) => varied),
  );
  return {
    tuned,
    labels: Object.values(labelsOf(study)),
    foes,
    varied: tuned || study.added.length > 0 || foes.some(({ numbers }) => numbers.some(({ varied }) => varied)),
    isFight: study.readings.length > 0,
    shelves: shelvesOf(study),
  };
}

export function balanceView(study: Study): BalanceView {
  const { balanced, deadliness } = study;
  const foes = foeRows(study);
  const offers = (balanced?.ok ? balanced.lineups : []).map((lineup) => {
    const { counts, ranks = {}, forecast } = lineup;
    const troops = foes.flatMap(({ kind, name }) =>
      counts[kind]
        ? localize("TP.squad.name", { name: rankedName(study, name, ranks[kind]), count: counts[kind] })
        : [],
    );
    return {
      label: formatList(troops),
      weather: localize(`TP.forecast.levels.${weatherOf(forecast)}`),
      on: study.hasRanksOf(lineup) && foes.every(({ kind, count }) => counts[kind] === count),
      ...summaryOf(study, forecast),
    };
  });
  return {
    levels: LEVELS.map((id) => ({ id, label: localize(`TP.forecast.levels.${id}`), on: id === deadliness })),
    offers,
    fallenLabel: wordOf(study, "fallen"),
    why: balanced?.ok
      ? balanced.why && localize(keyIn(study.definition, `forecast.obstacles.${balanced.why}`))
      : balanced && refusalOf(study, balanced),
  };
}
