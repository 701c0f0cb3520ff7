/** A fighter's place in a turn order. A game decides the `rank`; lower numbers act first, the first deciding most. */
export interface Place {
  readonly id: string;
  readonly name: string;
  readonly rank: readonly number[];
}

const english = new Intl.Collator("en", { numeric: true });

/** By rank, then name, then id, and the same in every language (P21, R29). */
export function comparePlaces(a: Place, b: Place): number {
  for (const [index, value] of a.rank.entries()) {
    const difference = value - (b.rank[index] ?? 0);
    if (difference !== 0) return difference;
  }
  return english.compare(a.name, b.name) || Number(a.id > b.id) - Number(a.id < b.id);
}

/** The same fighters in turn order. */
export function inOrder<Fighter extends Omit<Place, "rank">>(
  fighters: readonly Fighter[],
  rankOf: (fighter: Fighter) => number[],
): Fighter[] {
  return fighters
    .map((fighter) => ({ id: fighter.id, name: fighter.name, rank: rankOf(fighter), fighter }))
    .sort(comparePlaces)
    .map(({ fighter }) => fighter);
}
