/** A forecast, as the heading and the charts draw it. */
import { groupBy, meanBy, sumBy } from "es-toolkit";
import type { Fate, Forecast, ForecastRefusal } from "../../dice/forecast/forecast.ts";
import { FIRES, LEVELS, MAX_FIGHTERS, MAX_ROUNDS, levelOf } from "../../dice/forecast/terms.ts";
import { keyIn } from "../../foundry/data/games.ts";
import { formatList, localize, localizeCount, oneDecimal, percent } from "../../foundry/i18n.ts";
import type { Choice } from "../sheets/index.ts";
import { columnsOf } from "./columns.ts";
import type { Reading } from "./entrants.ts";
import type { Study } from "./study.ts";

interface Bar {
  chance: number;
  odds: string;
}

/** The three figures that sum a forecast up. */
export interface Summary {
  wins: string;
  /** How many of the party fall, on average. */
  fallen: string;
  median: string;
}

type Ending = Bar & { id: string; label: string };
type ColumnView = Bar & { height: number; tick: string | number; when: string; likely?: boolean; open?: boolean };
type FateView = Bar & { name: string; img: string; untouchable: boolean; detail: string | false };

export interface FiguresView extends Summary {
  /** A level of deadliness, or "fog" where most fights have no winner. */
  weather: string;
  /** One for each level, and whether the fight reaches it. */
  skulls: boolean[];
  headline: string;
  summary: string;
  fallenLabel: string;
  fires: (Choice & Summary & { hint: string; endings: Ending[] })[];
  endings: Ending[];
  columns: ColumnView[];
  teams: { id: string; label: string; fates: FateView[] }[];
  untouchable: string | false;
}

export function wordOf({ definition }: Study, key: string, values?: Record<string, string | number>): string {
  return localize(keyIn(definition, `forecast.${key}`), values);
}

export function refusalOf(study: Study, { error }: ForecastRefusal): string {
  if (error === "noFoes") return wordOf(study, "noFoes");
  const { standing, readings, variations } = study;
  const kinds = groupBy(readings, ({ fighter }) => fighter.kind ?? "");
  const more = sumBy(Object.entries(kinds), ([kind, { length }]) => (variations[kind]?.count ?? length) - length);
  return localize("TP.forecast.tooMany", { living: standing + more, most: MAX_FIGHTERS });
}

export function summaryOf(
  { forecasting, readings }: Study,
  { wins, deadliness, unfinished, medianRounds }: Forecast,
): Summary {
  return {
    wins: percent(wins[forecasting.teams[0]] ?? 0),
    fallen: oneDecimal(deadliness * readings.filter(({ isFoe }) => !isFoe).length),
    median: unfinished > 0.5 ? `${MAX_ROUNDS}+` : String(medianRounds),
  };
}

export function weatherOf({ stalemate, unfinished, deadliness }: Forecast): string {
  return stalemate + unfinished > 0.5 ? "fog" : levelOf(deadliness);
}

export function figuresView(study: Study): FiguresView | undefined {
  const { played, fire } = study;
  if (!played?.report.ok) return undefined;
  const byFire = { scattered: played.report, gangingUp: played.report.gangingUp };
  const forecast = byFire[fire];
  const byId = new Map(played.readings.map((reading) => [reading.fighter.id, reading]));
  // Strip the "#2" that a further copy adds to the first one's id.
  const fates = forecast.fighters.flatMap((fate) => {
    const reading = byId.get(fate.id.replace(/#\d+$/, ""));
    return reading ? { ...fate, ...reading } : [];
  });
  const [party, foes] = [fates.filter(({ isFoe }) => !isFoe), fates.filter(({ isFoe }) => isFoe)];
  const rows = { party: fateRows(party, ({ id }) => id), foes: fateRows(foes, ({ fighter }) => fighter.kind ?? "") };
  const safe = [...rows.party, ...rows.foes].filter(({ untouchable }) => untouchable).map(({ name }) => name);
  const weather = weatherOf(forecast);
  const fights = forecast.fights.toLocaleString(game.i18n.lang);
  return {
    ...summaryOf(study, forecast),
    weather,
    skulls: LEVELS.map((_, index) => index <= LEVELS.findIndex((level) => level === weather)),
    headline: wordOf(study, `weather.${weather}`),
    summary: localize("TP.forecast.summary", { fights, party: party.length, foes: foes.length }),
    fallenLabel: wordOf(study, "fallen"),
    fires: FIRES.map((id) => ({
      id,
      label: localize(`TP.forecast.fires.${id}`),
      hint: localize(`TP.forecast.fireHints.${id}`),
      on: id === fire,
      ...summaryOf(study, byFire[id]),
      endings: endingsView(study, byFire[id]),
    })),
    endings: endingsView(study, forecast),
    columns: columnsView(forecast),
    teams: Object.entries(rows).map(([id, each]) => ({ id, label: wordOf(study, `fates.${id}`), fates: each })),
    untouchable: safe.length > 0 && wordOf(study, "untouchable", { names: formatList(safe) }),
  };
}

/** Copies of a foe are one row, with their mean chance. The likeliest to fall come first. */
function fateRows(fates: readonly (Fate & Reading)[], rowOf: (fate: Fate & Reading) => string): FateView[] {
  const rows = Object.values(groupBy(fates, rowOf)).flatMap((copies): FateView | [] => {
    const [first] = copies;
    if (!first) return [];
    const chance = meanBy(copies, ({ down, death }) => down ?? death);
    const { fighter, kindName, img, misfortunes, death } = first;
    return {
      name: copies.length > 1 ? localize("TP.squad.name", { name: kindName, count: copies.length }) : fighter.name,
      img,
      chance,
      odds: percent(chance),
      untouchable: copies.every(({ untouchable }) => untouchable),
      detail:
        misfortunes !== undefined &&
        localize("TP.forecast.detail", { death: percent(death), misfortunes: oneDecimal(misfortunes) }),
    };
  });
  return rows.sort((a, b) => b.chance - a.chance);
}

function endingsView(study: Study, { wins, stalemate, unfinished }: Forecast): Ending[] {
  const [party = 0, foes = 0] = study.forecasting.teams.map((team) => wins[team]);
  return Object.entries({ party, stalemate, unfinished, foes }).map(([id, chance]) => ({
    id,
    chance,
    odds: percent(chance),
    label: wordOf(study, `endings.${id}`, { rounds: MAX_ROUNDS }),
  }));
}

function columnsView(forecast: Forecast): ColumnView[] {
  const { medianRounds, unfinished } = forecast;
  const ended = columnsOf(forecast).map(({ from, to, chance }, index, { length }) => ({
    chance,
    likely: from <= medianRounds && medianRounds <= to && unfinished <= 0.5,
    tick: from === to ? from : index === length - 1 && !unfinished ? `${from}+` : `${from}–${to}`,
    when: from === to ? localizeCount("TP.forecast.rounds", from) : localize("TP.forecast.roundRange", { from, to }),
  }));
  const when = localize("TP.forecast.longer", { rounds: MAX_ROUNDS });
  const columns = unfinished > 0 ? [...ended, { chance: unfinished, open: true, tick: `${MAX_ROUNDS}+`, when }] : ended;
  const tallest = Math.max(...columns.map(({ chance }) => chance));
  return columns.map((column) => ({ ...column, odds: percent(column.chance), height: column.chance / tallest }));
}
