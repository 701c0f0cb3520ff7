import type { Weapon } from "../equipment.ts";
import { type ActionCost, SPEED, priceOf } from "../turn.ts";

/** A moment in a turn, with all that could follow. Prices do not depend on the dice, so they are worked out once. */
export interface Plan<Attack> {
  /** The attacks that go over no limit if there are `actions` left for them, in the order given. */
  readonly options: { readonly attack: Attack; readonly actions: number; readonly next: Plan<Attack> }[];
  /** The initiative of the slowest weapon drawn so far, or 0 (P23). */
  readonly drawn: number;
}

/** Every way to spend a turn of any length on attacks (P23 to P26), for a round begun with a weapon of this initiative. */
export function planTurn<Attack extends { readonly weapon: Pick<Weapon, "initiative" | "slow"> }>(
  attacks: readonly Attack[],
  startedWith: number,
): Plan<Attack> {
  const plans = new Map<string, Plan<Attack>>();
  const planAfter = (costs: readonly ActionCost[]): Plan<Attack> => {
    const drawn = Math.max(0, ...costs.map((cost) => cost.drawn ?? 0));
    // Nothing else about the turn so far changes a price.
    const key = `${drawn} ${costs.some(({ slow }) => slow)}`;
    const known = plans.get(key);
    if (known) return known;
    const plan: Plan<Attack> = { options: [], drawn };
    plans.set(key, plan);
    const turn = { costs, moves: [], speed: SPEED, actions: Infinity, own: true, startedWith };
    for (const attack of attacks) {
      const price = priceOf({ weapon: attack.weapon }, turn);
      if (price.marks.length === 0)
        plan.options.push({ attack, actions: price.actions, next: planAfter([...costs, price]) });
    }
    return plan;
  };
  return planAfter([]);
}
