/** Plays the fights. This is the only code that runs for every blow, so it allocates nothing and calls no rule. */
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Conditions, Vitals } from "./game.ts";
import { CERTAIN, NONE, STEP_SHIFT, type State, type Step } from "./states.ts";
import { MAX_ROUNDS } from "./terms.ts";

/** A fighter, with what changes as a fight runs and what is counted over all the fights. */
export class Runner {
  state: State;
  harm = 0;
  /** Whom they stay on. */
  target: Runner | null = null;
  /** The number of the last turn in which they were attacked. */
  attackedIn = 0;
  /** Their rank as the round began. */
  rank = 0;
  timesFallen = 0;
  deaths = 0;
  misfortunes = 0;
  /** Not 0 once they have been harmed in any fight. */
  everHarmed = 0;
  readonly firstHarm: number;
  readonly falls: number;
  readonly dies: number;

  /** `place` decides between equal ranks. */
  constructor(
    readonly firstState: State,
    { harm, falls, dies }: Vitals,
    readonly place: number,
    readonly side: Side,
    readonly foes: Side,
  ) {
    this.state = firstState;
    this.firstHarm = harm;
    this.falls = falls;
    this.dies = dies;
    side.members.push(this);
  }
}

export class Side {
  /** The fallen come first. */
  readonly members: Runner[] = [];
  fallen = 0;
  wins = 0;
}

export class Fights {
  rolls = 0;
  stalemates = 0;
  /** How many fights stopped in each round. */
  readonly lengths: number[] = Array.from({ length: MAX_ROUNDS + 1 }, () => 0);
  private turn = 0;
  private isSorted = false;
  private isOver = false;
  private readonly generator: ReturnType<typeof xoroshiro128plus>;
  private readonly order: Runner[];

  constructor(
    runners: readonly Runner[],
    private readonly gangsUp: boolean,
    seed: number,
  ) {
    this.order = [...runners];
    this.generator = xoroshiro128plus(seed);
    // Small seeds open with nearly the same numbers.
    this.generator.jump();
  }

  play(fights: number): void {
    for (let done = 0; done < fights; done++) this.fight();
  }

  private fight(): void {
    const { order } = this;
    this.reset();
    /** The last round in which dice were rolled or harm was dealt. */
    let lastEventful = 0;
    for (let round = 1; round <= MAX_ROUNDS; round++) {
      if (!this.isSorted) this.sort();
      const { rolls } = this;
      let isChanging = false;
      for (let index = 0; index < order.length; index++) {
        const runner = order[index]!;
        if (runner.harm >= runner.dies) continue;
        const { state } = runner;
        if (state.harmEachTurn > 0) {
          this.afflict(runner, state.harmEachTurn, undefined);
          this.wound(runner, state.harmEachTurn);
          lastEventful = round;
        }
        this.takeTurn(runner);
        if (runner.state.rank !== runner.rank) this.isSorted = false;
        if (runner.state !== state) isChanging = true;
        if (!this.isOver) continue;
        this.lengths[round]!++;
        return;
      }
      if (this.rolls !== rolls) lastEventful = round;
      if (lastEventful === round || isChanging) continue;
      this.stalemates++;
      this.lengths[lastEventful]!++;
      return;
    }
    this.lengths[MAX_ROUNDS]!++;
  }

  /** Those who gang up take their foes in the order of `members`, so that is shuffled for each fight. */
  private reset(): void {
    const { order } = this;
    for (let index = 0; index < order.length; index++) {
      const runner = order[index]!;
      runner.state = runner.firstState;
      runner.harm = runner.firstHarm;
      runner.target = null;
      runner.side.fallen = 0;
      if (runner.state.rank !== runner.rank) this.isSorted = false;
    }
    this.isOver = false;
    if (!this.gangsUp) return;
    for (const { members } of [order[0]!.side, order[0]!.foes]) {
      for (let index = 1; index < members.length; index++) {
        const other = this.indexBelow(index + 1);
        const runner = members[index]!;
        members[index] = members[other]!;
        members[other] = runner;
      }
    }
  }

  /** An insertion sort, since the order seldom changes from one round to the next. */
  private sort(): void {
    const { order } = this;
    for (let index = 0; index < order.length; index++) {
      const runner = order[index]!;
      const rank = (runner.rank = runner.state.rank);
      let at = index;
      for (; at > 0 && (order[at - 1]!.rank - rank || order[at - 1]!.place - runner.place) > 0; at--)
        order[at] = order[at - 1]!;
      order[at] = runner;
    }
    this.isSorted = true;
  }

  private takeTurn(runner: Runner): void {
    const turn = (this.turn = (this.turn + 1) & CERTAIN);
    for (let isFirst = true; ; isFirst = false) {
      let { target } = runner;
      const { state } = runner;
      if (target !== null && target.harm >= target.falls) target = null;
      let step = target === null || runner.harm >= runner.falls ? null : this.attackOn(state, target);
      if (step === null) {
        // A weak second attack that must go elsewhere does not take them off their foe.
        const keepsTarget = target !== null && !isFirst;
        target = runner.harm < runner.falls ? this.pick(runner) : null;
        if (!keepsTarget) runner.target = target;
        step = target === null ? state.pass() : state.attacks[target.state.guard]!;
      }
      const die = this.generator.next() >>> 2;
      let outcome = step[die >> STEP_SHIFT]!;
      while (die >= outcome.below && outcome.other !== null) outcome = outcome.other;
      runner.state = outcome.state;
      runner.misfortunes += outcome.misfortunes;
      this.rolls += outcome.rolls;
      if (target === null) return;
      target.attackedIn = turn;
      if (outcome.gives !== NONE || !target.state.isPlain) this.afflict(target, outcome.harm, outcome.gives);
      this.wound(target, outcome.harm);
      if (outcome.endsTurn || this.isOver) return;
    }
  }

  private attackOn(state: State, target: Runner): Step | null {
    if (state.spreads && target.attackedIn === this.turn) return null;
    const { guard } = target.state;
    const known = state.attacks[guard];
    return known === undefined ? state.attack(guard) : known;
  }

  /** Of the standing foes that they can harm: the first if they gang up, or else one at random. */
  private pick({ state, foes }: Runner): Runner | null {
    const { members } = foes;
    let first = foes.fallen;
    while (first < members.length && !this.attackOn(state, members[first]!)) first++;
    if (first === members.length) return null;
    if (this.gangsUp) return members[first]!;
    for (;;) {
      const foe = members[first + this.indexBelow(members.length - first)]!;
      if (this.attackOn(state, foe)) return foe;
    }
  }

  private afflict(runner: Runner, harm: number, gives: Conditions | undefined): void {
    runner.state = runner.state.after(gives)(harm);
    if (runner.state.rank !== runner.rank) this.isSorted = false;
  }

  private wound(runner: Runner, harm: number): void {
    runner.harm += harm;
    runner.everHarmed |= harm;
    if (runner.harm < runner.falls) return;
    if (runner.harm >= runner.dies) runner.deaths++;
    if (runner.harm - harm >= runner.falls) return;
    runner.timesFallen++;
    const { side } = runner;
    if (side.fallen + 1 === side.members.length) {
      runner.foes.wins++;
      this.isOver = true;
    }
    // They join the fallen, and the others keep their order.
    const { members } = side;
    let moved = runner;
    for (let at = side.fallen++, next: Runner | null = null; next !== runner; at++) {
      next = members[at]!;
      members[at] = moved;
      moved = next;
    }
  }

  /** Scaling is faster than an exact range, and off by under one part in a million. */
  private indexBelow(count: number): number {
    return (((this.generator.next() >>> 2) * count) / 2 ** 30) | 0;
  }
}
