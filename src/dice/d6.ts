import { checkInteger } from "./numbers.ts";

/** One six-sided die, called once a die. Rules roll through nothing else. */
export type D6 = () => number;

export const FACES = [1, 2, 3, 4, 5, 6] as const;

export function rollDie(d6: D6): number {
  return checkInteger("A die", d6(), 1, 6);
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** A die that shows the given faces in turn: how dice that are already rolled are handed to a rule. */
export function replay(faces: readonly number[]): D6 {
  let next = 0;
  return () => {
    const face = faces[next++];
    if (face === undefined) throw new RangeError(`Only ${faces.length} dice were rolled.`);
    return face;
  };
}
