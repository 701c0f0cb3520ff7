/** How dangerous a local is, in a word (P46). */

/** From the mildest up. */
export const RANKS = ["bystander", "mook", "tough", "boss", "monster"] as const;
export type Rank = (typeof RANKS)[number];

export interface RankNumbers {
  readonly armor: number;
  readonly capacity: number;
  /** All that its first attack adds to 2d6, skill included. */
  readonly attack: number;
}

export const RANK_NUMBERS: Readonly<Record<Rank, RankNumbers>> = {
  bystander: { armor: 4, capacity: 1, attack: 0 },
  mook: { armor: 11, capacity: 2, attack: 6 },
  tough: { armor: 13, capacity: 4, attack: 7 },
  boss: { armor: 16, capacity: 10, attack: 9 },
  monster: { armor: 16, capacity: 16, attack: 11 },
};

/** Undefined where no rank is given. */
export function numbersOfRank(rank: string | undefined): RankNumbers | undefined {
  const known = RANKS.find((each) => each === rank);
  if (rank !== undefined && !known) throw new RangeError(`"${rank}" is no rank. Use one of ${RANKS.join(", ")}.`);
  return known && RANK_NUMBERS[known];
}

const KEYS = ["armor", "capacity", "attack"] as const;

/** A rank is not stored: a local has the one whose numbers it has, and none once any is typed over. */
export function rankWith(numbers: RankNumbers): Rank | undefined {
  return RANKS.find((rank) => KEYS.every((key) => RANK_NUMBERS[rank][key] === numbers[key]));
}

/** The ranks that would raise more of these numbers than they lower, the mildest first. */
export function ranksAbove(numbers: RankNumbers): Rank[] {
  const gainOf = (rank: Rank): number =>
    KEYS.reduce((gain, key) => gain + Math.sign(RANK_NUMBERS[rank][key] - numbers[key]), 0);
  return RANKS.filter((rank) => gainOf(rank) > 0);
}
