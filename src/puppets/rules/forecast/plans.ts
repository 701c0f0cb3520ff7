import type { Weapon } from "../equipment.ts";
import { type ActionCost, SPEED, priceOf } from "../turn.ts";

/** A moment in a turn, with all that could follow. Prices do not depend on the dice, so they are worked out once. */
export interface Plan<Attack> {
  /** The attacks that go over no limit, in the order given. */
  readonly options: readonly { readonly attack: Attack; readonly next: Plan<Attack> }[];
  /** The initiative of the slowest weapon drawn so far, or 0 (P23). */
  readonly drawn: number;
}

/** Every way to spend a turn on attacks (P23 to P26), for a round begun with a weapon of this initiative. */
export function planTurn<Attack extends { readonly weapon: Pick<Weapon, "initiative" | "slow"> }>(
  attacks: readonly Attack[],
  startedWith: number,
  costs: readonly ActionCost[] = [],
): Plan<Attack> {
  const turn = { costs, moves: [], speed: SPEED, own: true, startedWith };
  const options = attacks.flatMap((attack) => {
    const price = priceOf({ weapon: attack.weapon }, turn);
    return price.marks.length > 0 ? [] : [{ attack, next: planTurn(attacks, startedWith, [...costs, price]) }];
  });
  return { options, drawn: Math.max(0, ...costs.map(({ drawn = 0 }) => drawn)) };
}
