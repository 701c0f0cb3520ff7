import { checkInteger } from "../../../dice/numbers.ts";
import { isDead } from "../wounds.ts";
import { Dice } from "./dice.ts";
import { type Field, fieldOf } from "./field.ts";
import { type Ending, fight } from "./fight.ts";
import { type ForecastFighter, type Team, checkFighter, teamOf } from "./fighters.ts";
import { FIGHTS, MAX_FIGHTERS, MAX_ROUNDS } from "./terms.ts";

export type { ForecastCondition } from "./conditions.ts";
export type { ForecastAttack, ForecastFighter, Team } from "./fighters.ts";
export * from "./terms.ts";

export interface ForecastRequest {
  readonly fighters: readonly ForecastFighter[];
  /** The same request and seed give the same forecast. */
  readonly seed: number;
  readonly fights?: number;
}

export interface Fate {
  readonly id: string;
  /** The chance of dying. */
  readonly death: number;
  /** Whether no enemy can wound them. */
  readonly untouchable: boolean;
}

/** Chances run from 0 to 1. The two wins, `stalemate` and `unfinished` add up to 1. */
export interface Forecast {
  readonly ok: true;
  readonly fights: number;
  /** How often 2d6 were rolled. */
  readonly rolls: number;
  /** Those alive at the start, in the order given. */
  readonly fighters: Fate[];
  readonly wins: Record<Team, number>;
  readonly stalemate: number;
  readonly unfinished: number;
  /** The chance of stopping in each round, however it ends. Index 0 is a stalemate from the start. */
  readonly rounds: number[];
  readonly medianRounds: number;
}

/** More than `MAX_FIGHTERS` are alive, or one of the two teams has nobody alive. */
export interface ForecastRefusal {
  readonly ok: false;
  readonly error: "tooManyFighters" | "noFoes";
}

/** Plays a fight out many times by the rules and the `TACTICS`, and counts how it ends. The dead stay out (P37). */
export function forecast({ fighters, seed, fights = FIGHTS }: ForecastRequest): Forecast | ForecastRefusal {
  const dice = new Dice(checkInteger("seed", seed));
  checkInteger("fights", fights, 1);
  fighters.forEach(checkFighter);
  const living = fighters.filter(({ wounds }) => !isDead(wounds));
  if (living.length > MAX_FIGHTERS) return { ok: false, error: "tooManyFighters" };
  if (new Set(living.map(teamOf)).size < 2) return { ok: false, error: "noFoes" };

  const field = fieldOf(living);
  const { endings, lengths } = play(field, fights, dice);

  let ended = 0;
  return {
    ok: true,
    fights,
    rolls: dice.rolls,
    fighters: field.runners.map((runner) => ({
      id: runner.fighter.id,
      death: runner.deaths / fights,
      untouchable: runner.huntedIn.length === 0 && runner.firstBearing.wounds === 0,
    })),
    wins: { vacationers: endings.vacationers / fights, locals: endings.locals / fights },
    stalemate: endings.stalemate / fights,
    unfinished: endings.unfinished / fights,
    rounds: lengths.slice(0, lengths.findLastIndex((count) => count > 0) + 1).map((count) => count / fights),
    medianRounds: lengths.findIndex((count) => (ended += count) >= fights / 2),
  };
}

/** How many fights had each ending, and how many stopped in each round. */
function play(field: Field, fights: number, dice: Dice): { endings: Record<Ending, number>; lengths: number[] } {
  const endings: Record<Ending, number> = { vacationers: 0, locals: 0, stalemate: 0, unfinished: 0 };
  const lengths = Array.from({ length: MAX_ROUNDS + 1 }, () => 0);
  for (let done = 0; done < fights; done++) {
    const { ending, rounds } = fight(field, dice);
    endings[ending]++;
    lengths[rounds] = (lengths[rounds] ?? 0) + 1;
  }
  return { endings, lengths };
}
