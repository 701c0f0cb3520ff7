/** One action as a list of contests: a weapon's attacks (R33), or a spell's targets (R34). */
import { type D6, FACES, replay, sum } from "../../dice/d6.ts";
import { checkInteger } from "../../dice/numbers.ts";
import { chanceAtMost, chanceOfBest, rollPool } from "../../dice/pools.ts";
import { type Both, type Contest, type Outcome, contest, contestOdds, sized } from "./contest.ts";

export interface Action {
  /** The dice of each contest. */
  readonly pools: readonly Both<number>[];
  /** A caster rolls their largest pool once, and each contest counts as many of its first dice as it has (R34). */
  readonly rollsOnce?: boolean | undefined;
}

/** Whom each contest is against. Every target has one, and further attacks go round them again (R33). */
export function shareOut<Target>(targets: readonly Target[], attacks: number): (Target | undefined)[] {
  const length = Math.max(targets.length, checkInteger("attacks", attacks, 1));
  return Array.from({ length }, (_, index) => targets[index % targets.length]);
}

/** The actor's dice are rolled before those of each opponent, or once before all. */
export function contests({ pools, rollsOnce }: Action, d6: D6): Contest[] {
  if (!rollsOnce) return pools.map((dice) => contest(dice, d6));
  const all = pools.map(sized);
  const faces = rollPool(Math.max(0, ...all.map(([own]) => own)), d6);
  return all.map(([own, theirs]) => contest([own, theirs], replay([...faces.slice(0, own), ...rollPool(theirs, d6)])));
}

/** An action succeeds if any contest does. It fails, and so risks misfortune, only if every contest does (R33, R34). */
export function outcomeOfAll(outcomes: readonly Outcome[]): Outcome {
  if (outcomes.includes("success")) return "success";
  return outcomes.length > 0 && !outcomes.includes("standoff") ? "failure" : "standoff";
}

/** The exact chance of each outcome of the whole action. */
export function actionOdds({ pools, rollsOnce }: Action): Record<Outcome, number> {
  const all = pools.map(sized).sort(([a], [b]) => a - b);
  const [first] = all;
  if (!first) throw new RangeError("An action needs at least one contest.");
  if (all.length === 1) return contestOdds(first);
  const rolls = rollsOnce ? [all] : all.map((dice) => [dice]);
  const chanceOfEvery = (lead: number): number => rolls.reduce((chance, roll) => chance * chanceLed(roll, lead), 1);
  const [failure, noSuccess] = [chanceOfEvery(1), chanceOfEvery(0)];
  return { success: 1 - noSuccess, standoff: noSuccess - failure, failure };
}

/** The chance that every opponent's best die leads one roll's by `lead` or more. The roll's smallest pool comes first. */
function chanceLed(pools: readonly Both<number>[], lead: number): number {
  // For each face: that it is the best of the dice counted so far, and that every opponent so far has led.
  let chances = FACES.map((face) => Number(face === 1));
  let counted = 0;
  for (const [own, theirs] of pools) {
    const more = own - counted;
    chances = chances.map((chance, index, all) => {
      const face = index + 1;
      const isBest = chance * chanceAtMost(more, face) + sum(all.slice(0, index)) * chanceOfBest(more, face);
      return isBest * (1 - chanceAtMost(theirs, face + lead - 1));
    });
    counted = own;
  }
  return sum(chances);
}

/** One for each shot, as far as it goes. Going without is marked, and not blocked (R33). */
export function ammunitionUsed(shots: number, held: number): number {
  return Math.min(shots, held);
}

/** A range of 0 is no limit (R33, R34). */
export function isInRange(range: number, feet: number): boolean {
  return range === 0 || feet <= range;
}
