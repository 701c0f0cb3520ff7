/**
 * A game's rules as tables. Each situation that a fight reaches becomes a `State`, and the rules are asked once what it does
 * to each kind of target. Every later blow is one random number and a look-up.
 */
import type { Conditions, Entrant, ForecastGame, Result, Situation } from "./game.ts";

/** A chance is held as a share of this, the most that every browser keeps as a small integer. */
export const CERTAIN = 2 ** 30 - 1;

/** One result of a step. A random number at or above `below` goes on to the `other`. */
export interface Outcome {
  readonly below: number;
  readonly other: Outcome | null;
  readonly state: State;
  readonly endsTurn: boolean;
  readonly harm: number;
  readonly gives: Conditions;
  readonly rolls: number;
  readonly misfortunes: number;
}

/** The results of a step, by the first bits of a random number: the first of them that such a number can come to. */
export type Step = readonly Outcome[];
export const STEP_SHIFT = 24;

export interface State {
  /** Lower acts first. */
  readonly rank: number;
  /** The same number for all whom an attack meets alike. */
  readonly guard: number;
  /** Whether its next attack must be on a foe that it has not attacked this turn. */
  readonly spreads: boolean;
  readonly harmEachTurn: number;
  /** By the target's guard. Null where it cannot harm them, and missing until `attack` is asked. */
  readonly attacks: (Step | null | undefined)[];
  readonly attack: (guard: number) => Step | null;
  readonly pass: () => Step;
  /** Whether it has no conditions, so that only a blow that gives one changes it. */
  readonly isPlain: boolean;
  /** The state after an attack, or with no `gives` after the harm at the start of its turn. */
  readonly after: (gives: Conditions | undefined) => (harm: number) => State;
}

export const NONE: Conditions = [];

/** Gives each key one value, which is made when it is first asked for. */
function remembered<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key)!;
  };
}

/** One of so many rounds ends as its bearer ends the last turn that they begin with it (P41). */
function afterResult(conditions: Conditions, { next, usesUp }: Result<unknown>): Conditions {
  return conditions.flatMap((condition) => {
    if (condition.lasts === "roll" && usesUp) return [];
    if (condition.lasts !== "rounds" || next !== "none") return condition;
    return condition.rounds > 1 ? { ...condition, rounds: condition.rounds - 1 } : [];
  });
}

/** A rank's parts as one number that sorts the same. */
function packed(rank: readonly number[]): number {
  return rank.reduce((total, part) => total * 256 + Math.max(-127, Math.min(part, 127)), 0);
}

/** Gives the state in which a fighter starts. Copies share their states, and so do the fights of one Balance. */
export function statesOf<Fighter extends Entrant, Stance, Guard>(
  game: ForecastGame<Fighter, Stance, Guard, string>,
): (fighter: Fighter, foes: number) => State {
  type Now = Situation<Fighter, Stance>;
  const guards: Guard[] = [];
  const guardNumber = remembered((json: string) => guards.push(JSON.parse(json)) - 1);
  const statesFor = remembered((_fighter: string) => new Map<string, State>());

  function stepOf(now: Now, results: Result<Stance>[], states: Map<string, State>): Step | null {
    const step: Outcome[] = [];
    let outcome: Outcome | null = null;
    let above = 0;
    let last: { result: Result<Stance>; state: State } | undefined;
    for (const result of results) {
      if (result.chance <= 0) continue;
      const { chance, stance, next, harm = 0, gives, rolls = 0, misfortune, usesUp } = result;
      if (last?.result.stance !== stance || last.result.next !== next || last.result.usesUp !== usesUp) {
        const then = { fighter: now.fighter, conditions: afterResult(now.conditions, result), stance };
        last = { result, state: stateOf(then, next === "another", states) };
      }
      outcome = {
        below: Math.round((1 - above) * CERTAIN) | 0,
        other: outcome,
        state: last.state,
        endsTurn: next === "none",
        harm,
        gives: gives?.length ? gives : NONE,
        rolls,
        misfortunes: Number(misfortune === true),
      };
      above += chance;
      step.length = 2 ** (30 - STEP_SHIFT);
      step.fill(outcome, 0, (outcome.below >> STEP_SHIFT) + 1);
    }
    return outcome && step;
  }

  function stateOf(now: Now, spreads: boolean, states: Map<string, State>): State {
    const { fighter, conditions, stance } = now;
    const key = JSON.stringify([conditions, stance, spreads]);
    const known = states.get(key);
    if (known) return known;
    const after = remembered((gives: Conditions | undefined) =>
      remembered((harm: number) => {
        const left = game.afterHarm(fighter, conditions, harm, gives);
        return stateOf({ fighter, stance, conditions: left.toSorted((a, b) => (a.id < b.id ? -1 : 1)) }, false, states);
      }),
    );
    let passing: Step | null = null;
    const state: State = {
      rank: packed(game.rankOf(now)),
      guard: guardNumber(JSON.stringify(game.guardOf(fighter, conditions))),
      spreads,
      harmEachTurn: conditions.length > 0 ? game.harmEachTurn(fighter, conditions) : 0,
      attacks: [],
      attack: (guard) => (state.attacks[guard] = stepOf(now, game.attack(now, guards[guard]!), states)),
      pass: () => (passing ??= stepOf(now, game.pass(now), states))!,
      isPlain: conditions.length === 0,
      after,
    };
    states.set(key, state);
    return state;
  }

  return (fighter, foes) => {
    const states = statesFor(JSON.stringify({ ...fighter, id: "", name: "" }));
    const now = { fighter, conditions: fighter.conditions ?? [], stance: game.stanceOf(fighter, foes) };
    return stateOf(now, false, states);
  };
}
