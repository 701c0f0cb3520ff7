/** Which items must be made or deleted, for one actor's to agree with its record of moves. Pure, like `plan.ts`. */
import type { ItemCopy, Step } from "../data/change.ts";

export interface ItemWrites {
  readonly create: readonly ItemCopy[];
  readonly remove: readonly string[];
}

/** The actor's items by id, each with its quantity if it is a stack. */
export type Holdings = ReadonlyMap<string, number | undefined>;

function gains(steps: readonly Step[]): ItemCopy[] {
  return steps.flatMap((step) => ("gain" in step ? step.gain : []));
}

function losses(steps: readonly Step[]): ItemCopy[] {
  return steps.flatMap((step) => ("lose" in step ? step.lose : []));
}

export function copiesIn(steps: readonly Step[]): ItemCopy[] {
  return [...gains(steps), ...losses(steps)];
}

/**
 * The writes that carry out recorded steps. An item that a later card has passed on, and so is `gone`, is not brought
 * again.
 */
export function planItems(steps: readonly Step[], held: Holdings, gone: readonly unknown[]): ItemWrites {
  return {
    create: gains(steps).filter(({ id }) => !held.has(id) && !gone.includes(id)),
    remove: copiesIn(steps).flatMap(({ id }) => (held.has(id) && gone.includes(id) ? id : [])),
  };
}

/** The writes that reverse recorded steps which are no longer wanted. A stack that has been added to since stays. */
export function planReturns(recorded: readonly Step[], wanted: readonly Step[], held: Holdings): ItemWrites {
  const kept = new Set(copiesIn(wanted).map(({ id }) => id));
  return {
    create: losses(recorded).filter(({ id }) => !kept.has(id) && !held.has(id)),
    remove: gains(recorded).flatMap(({ id }) => (!kept.has(id) && held.has(id) && !held.get(id) ? id : [])),
  };
}
