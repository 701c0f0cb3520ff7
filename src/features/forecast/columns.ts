import { sum } from "../../dice/d6.ts";
import type { Forecast } from "../../dice/forecast/forecast.ts";
import { MAX_ROUNDS } from "../../dice/forecast/terms.ts";

/** The fights that ended from one round to another. */
export interface Column {
  readonly from: number;
  readonly to: number;
  readonly chance: number;
}

/** The most columns that can be labelled in a narrow window. */
const MAX_COLUMNS = 8;

/** The last column also takes a tail of up to this chance, so that a few long fights do not flatten the chart. */
const TAIL = 0.01;

/** Groups rounds into columns of equal width. Unfinished fights did not end, so they are in none. */
export function columnsOf({
  rounds,
  unfinished,
  fights,
}: Pick<Forecast, "rounds" | "unfinished" | "fights">): Column[] {
  const counts = rounds.map((chance, round) => Math.round((chance - (round === MAX_ROUNDS ? unfinished : 0)) * fights));
  const [first, last] = [counts.findIndex(Boolean), counts.findLastIndex(Boolean)];
  if (first < 0) return [];
  const bulk = counts.findIndex((_, round) => round >= first && sum(counts.slice(round + 1)) <= TAIL * sum(counts));
  const width = Math.ceil((bulk - first + 1) / MAX_COLUMNS);
  const length = Math.ceil((bulk - first + 1) / width);
  return Array.from({ length }, (_, index) => {
    const from = first + index * width;
    const to = index === length - 1 ? last : from + width - 1;
    return { from, to, chance: sum(counts.slice(from, to + 1)) / fights };
  });
}
