/** One part of a number, such as the −2 for having no skill. `label` is the name that a user gave its source. */
export interface Reason {
  readonly id: string;
  readonly amount: number;
  readonly label?: string | undefined;
  /** What the label names, where everyone knows it: the id of a standard condition, or "weapon" for the one that is used. */
  readonly source?: string;
}

export function totalOf(reasons: readonly Reason[]): number {
  return reasons.reduce((total, { amount }) => total + amount, 0);
}

/** Leaves out the parts that change nothing. */
export function withoutZeros(reasons: readonly Reason[]): Reason[] {
  return reasons.filter(({ amount }) => amount !== 0);
}

/** The reasons for what modules have added to a roll. */
export function fromModules(modifiers: readonly Omit<Reason, "id">[] = []): Reason[] {
  return modifiers.map(({ label, amount }) => ({ id: "module", label, amount }));
}
