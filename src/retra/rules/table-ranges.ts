/** A table's results without the hole that deleting one leaves, so that every roll still finds a misfortune (R21). */
export type Range = readonly [low: number, high: number];

export interface Ranges {
  readonly formula: string;
  readonly ranges: readonly Range[];
}

function overlaps([low, high]: Range, [from, to]: Range): boolean {
  return low <= to && from <= high;
}

/** One die gets smaller, and the later results move up. Any other formula stays, and a neighbour takes over the faces. */
export function closedUp(table: Ranges, hole: Range): Ranges {
  const { formula, ranges } = table;
  if (ranges.length === 0 || ranges.some((range) => overlaps(range, hole))) return table;
  const [from, to] = hole;
  const width = to - from + 1;
  const faces = Number(/^1?d(\d+)$/i.exec(formula.trim())?.[1]);
  if (formula.trim() === "" || (from >= 1 && to <= faces && width < faces)) {
    return {
      formula: faces ? `1d${faces - width}` : formula,
      ranges: ranges.map(([low, high]) => (low > to ? [low - width, high - width] : [low, high])),
    };
  }
  // A result that the die could not reach leaves no hole.
  if (from > faces) return table;
  const hasLower = ranges.some(([, high]) => high === from - 1);
  return {
    formula,
    ranges: ranges.map(([low, high]) => [!hasLower && low === to + 1 ? from : low, high === from - 1 ? to : high]),
  };
}
