/** Which attack or spell a fighter uses when no player chooses for them, as in a forecast. */
import type { Condition } from "../../dice/conditions.ts";
import { MAX_DICE } from "../../dice/pools.ts";
import { actionsWith, hitsEachTurn } from "./conditions.ts";
import { type Both, contestOdds } from "./contest.ts";

/** A weapon, bare hands or a spell. */
export interface AttackOption {
  /** What each success deals and gives (R33, R34). */
  readonly hits: number;
  readonly gives?: readonly Pick<Condition, "id" | "name" | "effects">[] | undefined;
  /** A weapon's attacks in one action, or a spell's targets. Left out, 1. */
  readonly attacks?: number | undefined;
  readonly targets?: number | undefined;
  /** Ammunition left, or 0 for a spell that is lost. Left out, it never runs out. */
  readonly charges?: number | undefined;
}

export interface Prospect<Option> {
  /** The dice of an attack's contest against the target. */
  readonly poolsOf: (attack: Option) => Both<number>;
  /** The conditions that the target has already. */
  readonly conditions?: readonly Pick<Condition, "id">[] | undefined;
  /** How many foes a spell could take. Left out, 1. */
  readonly foes?: number | undefined;
}

/** How many contests one action of it makes against so many foes. */
export function contestsOf({ attacks = 1, targets = 1, charges = Infinity }: AttackOption, foes: number): number {
  return Math.min(Math.max(attacks, Math.min(targets, foes)), charges);
}

/**
 * The attack that deals most hits on average, and of equals the first. Undefined if none does anything. A condition that
 * the target lacks counts as one hit if it deals hits or stops their actions.
 */
export function bestAttack<Option extends AttackOption>(
  attacks: readonly Option[],
  { poolsOf, conditions = [], foes = 1 }: Prospect<Option>,
): Option | undefined {
  let best: Option | undefined;
  let most = 0;
  for (const attack of attacks) {
    const news = attack.gives?.filter(({ id }) => !conditions.some((held) => held.id === id)) ?? [];
    const hinders = hitsEachTurn(news) > 0 || actionsWith(news) === 0;
    const pools = poolsOf(attack);
    if (Math.max(...pools) > MAX_DICE) continue;
    const worth = contestOdds(pools).success * (attack.hits + Number(hinders)) * contestsOf(attack, foes);
    if (worth <= most) continue;
    best = attack;
    most = worth;
  }
  return best;
}
