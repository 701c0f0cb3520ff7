/** What the forecast asks of a game. It knows no dice and no weapons, only what a blow may come to and how likely that is. */
import type { Condition } from "../conditions.ts";

export type ForecastCondition = Pick<Condition, "id" | "name" | "effects" | "lasts" | "rounds">;
export type Conditions = readonly ForecastCondition[];

/** A fighter as they are now, in plain data that can be posted to a worker. */
export interface Entrant {
  readonly id: string;
  readonly name: string;
  /** The same for copies of one foe, which stand together in the order (P43, R35). Left out, the id. */
  readonly kind?: string | undefined;
  readonly conditions?: Conditions | undefined;
}

export interface Vitals {
  /** Whether they fight against the party. */
  readonly isFoe: boolean;
  readonly harm: number;
  /** The harm at which they stop fighting, and at which they die. */
  readonly falls: number;
  readonly dies: number;
}

/** What the Guide tries out for one kind of foe. */
export interface Variation {
  /** Any beyond those that there are start unhurt. */
  readonly count?: number | undefined;
  /** A rank of the game's, such as those of P46. It applies before the next two. */
  readonly rank?: string | undefined;
  /** Added to their attacks: to the total in Time Puppets, and as dice in Retra. */
  readonly bonus?: number | undefined;
  /** Their armor in Time Puppets, and their HD in Retra. */
  readonly toughness?: number | undefined;
}

/** All about a fighter at one moment but their harm. `Stance` is the game's note of what they have spent and done. */
export interface Situation<Fighter, Stance> {
  readonly fighter: Fighter;
  readonly conditions: Conditions;
  readonly stance: Stance;
}

/** One way in which a step of a turn can go. The chances of a step's results add up to 1. */
export interface Result<Stance> {
  readonly chance: number;
  readonly stance: Stance;
  /** Whether the turn goes on: against any foe, against one not yet attacked in it, or not at all. */
  readonly next: "any" | "another" | "none";
  /** For the target. */
  readonly harm?: number;
  readonly gives?: Conditions | undefined;
  /** For the attacker. `usesUp` ends the conditions that last for one roll (P41). */
  readonly usesUp?: boolean;
  readonly rolls?: number;
  readonly misfortune?: boolean;
}

/** Stances and guards are plain data, and two with the same JSON are the same. */
export interface ForecastGame<Fighter extends Entrant, Stance, Guard, Team extends string> {
  /** The party's, then the foes'. */
  readonly teams: readonly [Team, Team];
  /** Throws for a number that is none. */
  check(fighter: Fighter): void;
  vitalsOf(fighter: Fighter): Vitals;
  unhurt(fighter: Fighter): Fighter;
  vary(fighter: Fighter, variation: Variation): Fighter;
  /** In a game that has ranks, those above a foe's, the mildest first. */
  ranksAbove?(fighter: Fighter): readonly string[];
  /** As a fight against so many begins. */
  stanceOf(fighter: Fighter, foes: number): Stance;
  /** All that an attack on them depends on. */
  guardOf(fighter: Fighter, conditions: Conditions): Guard;
  /** Lower acts first. */
  rankOf(situation: Situation<Fighter, Stance>): number[];
  harmEachTurn(fighter: Fighter, conditions: Conditions): number;
  /** The conditions that they have after harm at the start of their turn, or after an attack that `gives` some or none. */
  afterHarm(fighter: Fighter, conditions: Conditions, harm: number, gives?: Conditions): Conditions;
  /** Their best attack on a target. Empty if they have none that can harm them now. */
  attack(situation: Situation<Fighter, Stance>, target: Guard): Result<Stance>[];
  /** Ends a turn with nobody left to attack. */
  pass(situation: Situation<Fighter, Stance>): Result<Stance>[];
}
