/** Taking figures, and printing them as Markdown. */

export type Row = readonly string[];

export function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [lower, upper] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  if (lower === undefined || upper === undefined) throw new RangeError("Nothing was measured.");
  return (lower + upper) / 2;
}

/**
 * Runs two sides in turn, swapping which goes first, so that a busy moment weighs on both alike.
 * One run of each before that warms them up, and is dropped.
 */
export async function inTurn<T>(runs: number, a: () => T | Promise<T>, b: () => T | Promise<T>): Promise<[T[], T[]]> {
  const results: [T[], T[]] = [[], []];
  for (let run = 0; run <= runs; run++) {
    for (const side of run % 2 ? ([0, 1] as const) : ([1, 0] as const)) {
      const result = await (side ? b : a)();
      if (run > 0) results[side].push(result);
    }
  }
  return results;
}

/** Processor time. By the clock, a busy machine interrupts long work more than short, which bends any ratio. */
export function timeOf(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export function ms(time: number): string {
  return `${time.toLocaleString("en", { maximumSignificantDigits: time < 100 ? 2 : 3 })} ms`;
}

export function times(ratio: number): string {
  return `${ratio.toFixed(ratio < 3 ? 2 : 1)}×`;
}

/** "12 ms → 30 ms" and "2.50×". */
export function growth(from: number, to: number): [string, string] {
  return [`${ms(from)} → ${ms(to)}`, times(to / from)];
}

export const GOAL_COLUMNS = ["Figure", "Goal", "Measured", "Met"];

export function goal(figure: string, wanted: string, measured: string | number, met: boolean): Row {
  return [figure, wanted, String(measured), met ? "yes" : "**no**"];
}

/** A goal that one time be at most so many times another. */
export function ratioGoal(figure: string, most: number, base: number, time: number): Row {
  return goal(figure, `≤ ${most}×`, `${times(time / base)} (${ms(time)} to ${ms(base)})`, time / base <= most);
}

export function markdown(title: string, columns: Row, rows: readonly Row[]): string {
  const lines = [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return [`### ${title}`, "", ...lines, ""].join("\n");
}
