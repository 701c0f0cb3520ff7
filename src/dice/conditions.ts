/** What the games agree on about conditions: their shape, how they stack, and how long they last (P40, P41, R32). */
import { type Reason, withoutZeros } from "./reasons.ts";

/** Shortest first: for the bearer's next roll, a number of rounds, until a night's rest, or until removed. */
export const DURATIONS = ["roll", "rounds", "rest", "removed"] as const;
export type Duration = (typeof DURATIONS)[number];

/** What a condition does, under keys of the game's own. Each is a number, and 1 stands for "yes". */
export type Effects<Key extends string = string> = { readonly [Each in Key]?: number };

/** A condition, or anything else that changes the same numbers. */
export type Influence<Key extends string = string> = { readonly name: string; readonly effects: Effects<Key> } & Pick<
  Reason,
  "source"
>;

export type Condition = Influence & {
  readonly id: string;
  readonly img: string;
  readonly lasts: Duration;
  /** Read only where it lasts a number of rounds. */
  readonly rounds: number;
};

/** A condition as its bearer stores it. Time passing never changes it, so stepping back in a fight costs nothing. */
export type Given = Condition & {
  /** The fight in which it was given. Blank outside one. */
  readonly combat: string;
  /** The first round of that fight in which the bearer begins a turn with it. */
  readonly first: number;
  /** The bearer's `Time.fights` when it was given. */
  readonly fights: number;
  /** It was ended by hand with no GM online, and is kept only for the harm that it had dealt by then. */
  readonly over: boolean;
};

/** A condition that is in force. `rounds` are those that are left. */
export type Held = Condition;

/** How far a fight has come for one fighter. */
export interface Clock {
  readonly combat: string;
  /** The round of their first turn. */
  readonly first: number;
  /** The last round in which their turn has begun, and the last in which it has ended. */
  readonly begun: number;
  readonly ended: number;
  /** The rounds in which they had no turn, because they were moved to a place that had passed. Lowest first. */
  readonly missed?: readonly number[];
}

export interface Time {
  /** Goes up when a fight ends, which uses up the rounds that were given before it. */
  readonly fights: number;
  /** The fights that the bearer is in, the likeliest first. */
  readonly clocks: readonly Clock[];
}

/** A game's conditions. */
export interface ConditionRules<Key extends string = string> {
  readonly keys: readonly Key[];
  /** The keys that deal harm as the bearer's turn starts. */
  readonly harmKeys: readonly Key[];
  /** The keys that an Active Effect may change, as `system.bonuses.<key>`. */
  readonly bonusKeys: readonly Key[];
  readonly durations: readonly Duration[];
  /** By id. Left out, `lasts` is "removed". */
  readonly standard: Readonly<Record<string, { readonly effects: Effects<Key>; readonly lasts?: Duration }>>;
}

/** Which conditions to end: those that match all that is given. */
export type Ending = { readonly id?: string; readonly lasts?: Duration };

export function isEndedBy({ id, lasts }: Ending, condition: Pick<Condition, "id" | "lasts">): boolean {
  return (id ?? condition.id) === condition.id && (lasts ?? condition.lasts) === condition.lasts;
}

/** The same condition for a number of rounds. With none, it lasts as long as it usually does. */
export function forRounds(condition: Condition, rounds = 0): Condition {
  return rounds > 0 ? { ...condition, lasts: "rounds", rounds } : condition;
}

/** The first and last rounds of a fight in which the bearer begins a turn with a condition. */
function spanOf(given: Given, clock: Clock, fights: number): [first: number, last: number] {
  const first = given.combat === clock.combat ? given.first : clock.first;
  if (given.lasts !== "rounds") return [first, Infinity];
  const isThisFight = given.combat ? given.combat === clock.combat : given.fights === fights;
  if (!isThisFight) return [first, -Infinity];
  let last = first + given.rounds - 1;
  for (const round of clock.missed ?? []) if (first <= round && round <= last) last++;
  return [first, last];
}

/** How many turns a fighter has from one round to another, with both. */
function turnsBetween(from: number, to: number, { missed = [] }: Clock): number {
  return Math.max(0, to - from + 1 - missed.filter((round) => from <= round && round <= to).length);
}

/** It ends as the bearer ends the last turn that they begin with it, or with the fight (P41). */
export function roundsLeft(given: Given, { fights, clocks }: Time): number {
  if (given.lasts !== "rounds") return Infinity;
  const clock = given.combat ? clocks.find(({ combat }) => combat === given.combat) : clocks[0];
  if (!clock) return !given.combat && given.fights === fights ? given.rounds : 0;
  const [, last] = spanOf(given, clock, fights);
  return Math.min(given.rounds, turnsBetween(clock.ended + 1, last, clock));
}

/** The same one twice is one, with the longer time left (P40). Of two as long, the later counts. */
export function stacked<Each extends Pick<Condition, "id" | "lasts" | "rounds">>(conditions: readonly Each[]): Each[] {
  const longest = new Map<string, Each>();
  for (const condition of conditions) {
    const other = longest.get(condition.id) ?? condition;
    const lead = DURATIONS.indexOf(condition.lasts) - DURATIONS.indexOf(other.lasts) || condition.rounds - other.rounds;
    if (lead >= 0) longest.set(condition.id, condition);
  }
  return [...longest.values()];
}

/** The conditions that are in force, each once and with the rounds that are left of it. */
export function inForce(conditions: readonly Given[], time: Time): Held[] {
  const timed = conditions
    .filter(({ over }) => !over)
    .map((given) => (given.lasts === "rounds" ? { ...given, rounds: roundsLeft(given, time) } : given));
  return stacked(timed.filter(({ lasts, rounds }) => lasts !== "rounds" || rounds > 0));
}

/** The conditions with which the bearer begins their turn in a round. A skipped turn counts (P41). */
export function atTurnStart(conditions: readonly Given[], round: number, clock: Clock, fights: number): Condition[] {
  return stacked(
    conditions.filter((given) => {
      const [first, last] = spanOf(given, clock, fights);
      return first <= round && round <= last && !clock.missed?.includes(round);
    }),
  );
}

/** What is kept of a condition that ends now: the turns that the bearer has begun with it, if any. */
export function cutShort(given: Given, clock: Clock, fights: number): Given[] {
  const [first, last] = spanOf(given, clock, fights);
  const rounds = turnsBetween(first, Math.min(last, clock.begun), clock);
  return rounds > 0 ? [{ ...given, lasts: "rounds", rounds, combat: clock.combat, first, over: true }] : [];
}

/** Different conditions add up (P40). Each that counts is a named reason. */
export function reasonsFrom<Key extends string>(influences: readonly Influence<Key>[], key: Key): Reason[] {
  return withoutZeros(
    influences.map(({ name, effects, source }) => ({
      id: "condition",
      amount: effects[key] ?? 0,
      label: name,
      ...(source && { source }),
    })),
  );
}

export function amountFrom<Key extends string>(influences: readonly Influence<Key>[], key: Key): number {
  return influences.reduce((total, { effects }) => total + (effects[key] ?? 0), 0);
}

export function dealsHarm({ effects }: Influence, { harmKeys }: ConditionRules): boolean {
  return harmKeys.some((key) => (effects[key] ?? 0) > 0);
}
