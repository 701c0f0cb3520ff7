import { type D6, FACES, rollDie } from "../../dice/d6.ts";
import { checkFinite } from "../../dice/numbers.ts";
import { type Reason, withoutZeros, totalOf } from "../../dice/reasons.ts";

/** What is added to 2d6, in a task or an attack. A card adds it up again, from the keys that `RollCard` stores. */
export interface Bonuses {
  /** Points in the relevant skill; 0 is no skill (P18). */
  readonly skill: number;
  /** From the weapon or the tool. */
  readonly bonus: number;
  /** Cover, vehicles and the like (P33). */
  readonly modifier?: number;
  /** The roller's own, each by name (P40). */
  readonly conditions?: readonly Reason[];
  /** False where having no skill costs nothing: for locals (P18), and where attacks add no skill (P31). */
  readonly penalty?: boolean;
}

export interface Rolled {
  readonly faces: readonly [number, number];
  readonly reasons: Reason[];
  readonly total: number;
}

/** The skill, or −2 without one (P14), then equipment and any modifier (P13). */
export function reasonsFor({ skill, bonus, modifier = 0, conditions = [], penalty = true }: Bonuses): Reason[] {
  return withoutZeros([
    checkFinite("skill", skill) > 0 ? { id: "skill", amount: skill } : { id: "unskilled", amount: penalty ? -2 : 0 },
    { id: "equipment", amount: checkFinite("bonus", bonus) },
    ...conditions.map((reason) => ({ ...reason, amount: checkFinite("conditions", reason.amount) })),
    { id: "modifier", amount: checkFinite("modifier", modifier) },
  ]);
}

export function bonusOf(bonuses: Bonuses): number {
  return totalOf(reasonsFor(bonuses));
}

export function roll(bonuses: Bonuses, d6: D6): Rolled {
  const faces = [rollDie(d6), rollDie(d6)] as const;
  const reasons = reasonsFor(bonuses);
  return { faces, reasons, total: faces[0] + faces[1] + totalOf(reasons) };
}

/** The sum of each of the 36 throws of 2d6. */
export const THROWS: readonly number[] = FACES.flatMap((first) => FACES.map((second) => first + second));

/**
 * The exact chance that the final total passes `test`, over all 36 throws.
 * A first throw that `retries` is thrown again, and the second stands (P17).
 */
export function chanceOf(
  bonuses: Bonuses,
  test: (total: number) => boolean,
  retries: (total: number) => boolean,
): number {
  const bonus = bonusOf(bonuses);
  const count = (passes: (total: number) => boolean): number => THROWS.filter((dice) => passes(dice + bonus)).length;
  const kept = count((total) => !retries(total) && test(total));
  return (kept * THROWS.length + count(retries) * count(test)) / THROWS.length ** 2;
}
