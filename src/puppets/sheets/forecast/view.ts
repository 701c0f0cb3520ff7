/** A forecast, as `templates/puppets/forecast/` draws it. */
import { sum } from "../../../dice/d6.ts";
import { formatList, localize, localizeCount, percent } from "../../../foundry/i18n.ts";
import type { Report } from "../../actions/forecast.ts";
import type { Forecast } from "../../rules/forecast/index.ts";
import { MAX_FIGHTERS, MAX_ROUNDS } from "../../rules/forecast/terms.ts";
import { columnsOf } from "./columns.ts";

/** The headline for a puppet's mean chance of death: the first whose bound it is below. */
const WEATHER = Object.entries({ clear: 0.05, fair: 0.25, changeable: 0.5, stormy: 0.85, deadly: Infinity });

interface Bar {
  chance: number;
  odds: string;
}

type Ending = Bar & { id: string; label: string };
type ColumnView = Bar & { height: number; tick: string | number; when: string; likely?: boolean; open?: boolean };
type Fate = Forecast["fighters"][number] & { name: string; img: string | undefined; odds: string };

export interface ReportView {
  weather: string | undefined;
  headline: string;
  summary: string;
  wins: string;
  deaths: string;
  median: string;
  endings: Ending[];
  columns: ColumnView[];
  teams: { id: string; label: string; fates: Fate[] }[];
  untouchable: string | false;
}

export function reportView({ entrants, living, result }: Report): ReportView | { refusal: string } {
  if (!result.ok)
    return { refusal: localize(`PUPPETS.forecast.refusals.${result.error}`, { living, most: MAX_FIGHTERS }) };
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const fates = result.fighters
    .map((fate) => {
      const { name = "", img, side } = byId.get(fate.id) ?? {};
      return { ...fate, name, img, local: side === "local", odds: percent(fate.death) };
    })
    .sort((a, b) => b.death - a.death);
  const [puppets, locals] = [fates.filter(({ local }) => !local), fates.filter(({ local }) => local)];
  const deaths = sum(puppets.map(({ death }) => death));
  const untouchable = fates.filter((fate) => fate.untouchable).map(({ name }) => name);
  const undecided = result.stalemate + result.unfinished > 0.5;
  const weather = undecided ? "fog" : WEATHER.find(([, bound]) => deaths / puppets.length < bound)?.[0];
  const [fights, lang] = [result.fights.toLocaleString(game.i18n.lang), game.i18n.lang];
  return {
    weather,
    headline: localize(`PUPPETS.forecast.weather.${weather}`),
    summary: localize("PUPPETS.forecast.summary", { fights, puppets: puppets.length, locals: locals.length }),
    wins: percent(result.wins.vacationers),
    deaths: deaths.toLocaleString(lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    median: result.unfinished > 0.5 ? `${MAX_ROUNDS}+` : String(result.medianRounds),
    endings: endingsView(result),
    columns: columnsView(result),
    teams: [
      { id: "vacationers", label: "PUPPETS.forecast.puppetDeaths", fates: puppets },
      { id: "locals", label: "PUPPETS.forecast.localDeaths", fates: locals },
    ],
    untouchable: untouchable.length > 0 && localize("PUPPETS.forecast.untouchable", { names: formatList(untouchable) }),
  };
}

function endingsView({ wins, stalemate, unfinished }: Forecast): Ending[] {
  return Object.entries({ vacationers: wins.vacationers, stalemate, unfinished, locals: wins.locals }).map(
    ([id, chance]) => ({
      id,
      chance,
      odds: percent(chance),
      label: localize(`PUPPETS.forecast.endings.${id}`, { rounds: MAX_ROUNDS }),
    }),
  );
}

function columnsView(forecast: Forecast): ColumnView[] {
  const { medianRounds, unfinished } = forecast;
  const ended = columnsOf(forecast).map(({ from, to, chance }, index, { length }) => ({
    chance,
    likely: from <= medianRounds && medianRounds <= to && unfinished <= 0.5,
    tick: from === to ? from : index === length - 1 && !unfinished ? `${from}+` : `${from}–${to}`,
    when:
      from === to
        ? localizeCount("PUPPETS.forecast.rounds", from)
        : localize("PUPPETS.forecast.roundRange", { from, to }),
  }));
  const when = localize("PUPPETS.forecast.endings.unfinished", { rounds: MAX_ROUNDS });
  const columns = unfinished > 0 ? [...ended, { chance: unfinished, open: true, tick: `${MAX_ROUNDS}+`, when }] : ended;
  const tallest = Math.max(...columns.map(({ chance }) => chance));
  return columns.map((column) => ({ ...column, odds: percent(column.chance), height: column.chance / tallest }));
}
