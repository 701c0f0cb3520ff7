import { type D6, FACES, rollDie, sum } from "./d6.ts";
import { checkInteger } from "./numbers.ts";

/** The most dice in one pool. */
export const MAX_DICE = 30;

export function checkPool(dice: number): number {
  if (checkInteger("A pool", dice, 0) > MAX_DICE)
    throw new RangeError(`A pool of ${dice} dice is refused: the most is ${MAX_DICE}.`);
  return dice;
}

export function rollPool(dice: number, d6: D6): number[] {
  return Array.from({ length: checkPool(dice) }, () => rollDie(d6));
}

/** The exact chance that no die of a pool is above `face`. */
export function chanceAtMost(dice: number, face: number): number {
  return (FACES.filter((shown) => shown <= face).length / 6) ** checkPool(dice);
}

/** The exact chance that a pool's best die is `face`. */
export function chanceOfBest(dice: number, face: number): number {
  return chanceAtMost(dice, face) - chanceAtMost(dice, face - 1);
}

/** The exact chance that every die passes, bar at most `spare` of them. */
export function chanceOfAllBut(dice: number, spare: number, passes: (face: number) => boolean): number {
  const pass = FACES.filter(passes).length / 6;
  const exactly = (failing: number): number => ways(dice, failing) * (1 - pass) ** failing * pass ** (dice - failing);
  return sum(Array.from({ length: Math.min(spare, checkPool(dice)) + 1 }, (_, failing) => exactly(failing)));
}

function ways(among: number, chosen: number): number {
  return chosen === 0 ? 1 : (ways(among - 1, chosen - 1) * among) / chosen;
}
