/** The rules library in plain Node, on usual inputs and on ones ten times the size. */
import { puppets, retra } from "../../src/rules.ts";
import { type Random, between, many, seeded } from "./casts.ts";
import { type Row, growth, inTurn, median, timeOf } from "./figures.ts";

const RUNS = 9;
const CALLS = 200;

export const RULE_COLUMNS = [`${CALLS} calls of`, "Time, usual → large", "Ratio"];

/** Each makes an input of some scale, and gives the call to time. */
const CASES: Record<string, (scale: number, random: Random) => () => unknown> = {
  "`puppets.order`, 20 → 200 fighters": (scale, random) => {
    const fighters = many(20 * scale, (index) => ({
      id: String(index),
      name: `Fighter ${between(1, 999, random)}`,
      side: puppets.SIDES[between(0, 2, random)]!,
      initiative: between(-1, 6, random),
    }));
    return () => puppets.order(fighters);
  },
  "`puppets.profile`, 1 → 10 puppets' equipment": (scale, random) => {
    const equipment = many(scale, () => puppets.surprise(random).equipment).flat();
    const build = { ...puppets.surprise(random), equipment };
    return () => puppets.profile(build);
  },
  "`puppets.attackOdds`, 6 → 60 targets": (scale, random) => {
    const attacks = many(6 * scale, () => ({
      skill: between(0, 4, random),
      bonus: between(0, 7, random),
      armor: between(4, 20, random),
    }));
    return () => attacks.map((attack) => puppets.attackOdds(attack));
  },
  "`retra.contest`, 3 → 30 dice a side": (scale, random) => () =>
    retra.contest([3 * scale, 3 * scale], () => between(1, 6, random)),
  "`retra.actionOdds`, 6 → 60 targets": (scale, random) => {
    const pools = many(6 * scale, (): [number, number] => [between(1, 3, random), between(1, 3, random)]);
    return () => retra.actionOdds({ pools, rollsOnce: true });
  },
  "`retra.contestOdds`, up to 3 → 30 dice a side": (scale, random) => {
    const pools: [number, number] = [between(scale, 3 * scale, random), between(scale, 3 * scale, random)];
    return () => retra.contestOdds(pools);
  },
};

export async function rules(seed: number): Promise<Row[]> {
  const random = seeded(seed);
  const rows: Row[] = [];
  for (const [name, make] of Object.entries(CASES)) {
    const at = (scale: number) => (): number => {
      const calls = many(CALLS, () => make(scale, random));
      return timeOf(() => calls.map((call) => call()));
    };
    const [usual, large] = await inTurn(RUNS, at(1), at(10));
    rows.push([name, ...growth(median(usual), median(large))]);
  }
  return rows;
}
