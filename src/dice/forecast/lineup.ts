/** Who fights, once the Guide has varied the foes. */
import { checkInteger } from "../numbers.ts";
import type { Entrant, ForecastGame, Variation } from "./game.ts";

/** By kind of foe. */
export type Variations = Readonly<Record<string, Variation>>;

export type Roster<Fighter extends Entrant> = Pick<
  ForecastGame<Fighter, unknown, unknown, string>,
  "check" | "vitalsOf" | "unhurt" | "vary"
>;

export function kindOf({ kind, id }: Entrant): string {
  return kind ?? id;
}

/** The fighters of each kind, in the order given. */
export function byKind<Fighter extends Entrant>(fighters: readonly Fighter[]): Map<string, [Fighter, ...Fighter[]]> {
  const kinds = new Map<string, [Fighter, ...Fighter[]]>();
  for (const fighter of fighters) {
    const copies = kinds.get(kindOf(fighter));
    if (copies) copies.push(fighter);
    else kinds.set(kindOf(fighter), [fighter]);
  }
  return kinds;
}

/** Those who are out stay out (P37, R30). */
export function standing<Fighter extends Entrant>(game: Roster<Fighter>, fighters: readonly Fighter[]): Fighter[] {
  return fighters.filter((fighter) => {
    const { harm, falls } = game.vitalsOf(fighter);
    return harm < falls;
  });
}

export function foesAmong<Fighter extends Entrant>(game: Roster<Fighter>, fighters: readonly Fighter[]): Fighter[] {
  return standing(game, fighters).filter((fighter) => game.vitalsOf(fighter).isFoe);
}

/** Fighters keep the order given. Further copies of a foe come last, with ids such as `<id>#4`. */
export function lineUp<Fighter extends Entrant>(
  game: Roster<Fighter>,
  fighters: readonly Fighter[],
  variations: Variations = {},
): Fighter[] {
  for (const fighter of fighters) game.check(fighter);
  const lineup = new Map(standing(game, fighters).map((fighter) => [fighter, fighter]));
  for (const [kind, copies] of byKind(foesAmong(game, fighters))) {
    const variation = variations[kind];
    if (!variation) continue;
    const { count = copies.length, bonus = 0, toughness = 0 } = variation;
    checkInteger("count", count, 0, 1000);
    checkInteger("bonus", bonus);
    checkInteger("toughness", toughness, 0);
    for (const copy of copies.slice(count)) lineup.delete(copy);
    const [first] = copies;
    for (let index = 0; index < count; index++) {
      const copy = copies[index] ?? { ...game.unhurt(first), id: `${first.id}#${index + 1}`, kind, conditions: [] };
      lineup.set(copy, game.vary(copy, variation));
    }
  }
  return standing(game, [...lineup.values()]);
}
