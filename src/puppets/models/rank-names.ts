/** The rank that a local's name suggests (P46). */
import { findKey } from "es-toolkit";
import { localize } from "../../foundry/i18n.ts";
import { RANKS, type Rank } from "../rules/ranks.ts";
import { LOCAL_PORTRAITS } from "./portraits.ts";
import { hasWord, idNamed, pictureWords } from "../../features/portraits/index.ts";

/** The portraits of each rank. Any other is a mook's. */
const RANKED_PORTRAITS: Readonly<Partial<Record<Rank, string>>> = {
  bystander: `senator philosopher priestess scribe peasant monk merchant courtier gentleman lady reporter singer flapper
    worker scientist granny queen rat`,
  tough: `legionary centurion gladiator viking knight samurai ninja king emperor pharaoh musketeer admiral sheriff detective
    officer mutant boar bull bison ape sabretooth raptor pterodactyl chariot ballista car robot turret`,
  boss: `boss lion tiger bear crocodile shark catapult cannon galley plane zeppelin helicopter`,
  monster: `elephant mammoth octopus dinosaur triceratops dragon ship train tank submarine mech saucer`,
};

/** Each string under `PUPPETS.rankWords` is a list with commas between. */
function wordsUnder(key: string): string[] {
  return localize(`PUPPETS.rankWords.${key}`).split(/, */);
}

/**
 * The noun decides, and another word may move it one rank: a "giant rat" is more than a rat, and a "lion cub" less than a
 * lion. No word makes a fighter of a harmless person, or a monster of any.
 */
export function rankNamed(name: string): Rank {
  const noun = idNamed(name, [
    ...RANKS.map((rank) => [rank, wordsUnder(rank)] as const),
    ...LOCAL_PORTRAITS.map(({ name: id }) => [id, pictureWords(id)] as const),
  ]);
  const rank =
    RANKS.find((each) => each === noun) ??
    findKey(RANKED_PORTRAITS, (ids) => ids?.split(/\s+/).includes(noun ?? "") ?? false) ??
    "mook";
  const group = LOCAL_PORTRAITS.find(({ name: id }) => id === noun)?.group;
  const mayRise = group === "beasts" || group === "machines" || rank === "mook" || rank === "tough";
  const step = Number(mayRise && hasWord(name, wordsUnder("greater"))) - Number(hasWord(name, wordsUnder("lesser")));
  return RANKS[RANKS.indexOf(rank) + step] ?? rank;
}
