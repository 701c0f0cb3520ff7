import { sum } from "../d6.ts";
import { checkInteger } from "../numbers.ts";
import { inOrder } from "../places.ts";
import { Fights, Runner, Side } from "./fights.ts";
import type { Entrant, ForecastGame } from "./game.ts";
import { type Variations, byKind, lineUp } from "./lineup.ts";
import { statesOf } from "./states.ts";
import { FIGHTS, FIRES, type Fire, MAX_FIGHTERS } from "./terms.ts";

export interface ForecastRequest<Fighter> {
  readonly fighters: readonly Fighter[];
  /** The same request and seed give the same forecast. */
  readonly seed: number;
  readonly fights?: number | undefined;
  /** Left out, scattered. */
  readonly fire?: Fire | undefined;
  readonly variations?: Variations | undefined;
}

export interface Fate {
  readonly id: string;
  /** The chance of dying. */
  readonly death: number;
  /** Whether no enemy can harm them. */
  readonly untouchable: boolean;
  /** Only for one who is down before they are dead: the chance of that, and their misfortunes in a fight on average. */
  readonly down?: number;
  readonly misfortunes?: number;
}

/** Chances run from 0 to 1. The two wins, `stalemate` and `unfinished` add up to 1. */
export interface Forecast<Team extends string = string> {
  readonly ok: true;
  readonly fights: number;
  /** How often 2d6 were rolled in Time Puppets, and how many dice in Retra. */
  readonly rolls: number;
  /** Those standing at the start, in the order given. */
  readonly fighters: Fate[];
  readonly wins: Record<Team, number>;
  readonly stalemate: number;
  readonly unfinished: number;
  /** The share of the party that falls, on average. */
  readonly deadliness: number;
  /** The chance of stopping in each round, however it ends. Index 0 is a stalemate from the start. */
  readonly rounds: number[];
  readonly medianRounds: number;
}

/** More than `MAX_FIGHTERS` are standing, or one of the two teams has nobody. */
export interface ForecastRefusal {
  readonly ok: false;
  readonly error: "tooManyFighters" | "noFoes";
}

/** Copies stand together, where the first of them would (P21, P43, R29, R35). */
function placesOf(fighters: readonly Entrant[]): Map<Entrant, number> {
  const squads = [...byKind(inOrder(fighters, () => [])).values()];
  return new Map(squads.flat().map((fighter, place) => [fighter, place]));
}

/** Whether no enemy has an attack for them as the fight begins, and nothing harmed them later. */
function isUntouchable({ everHarmed, foes, firstState: { guard } }: Runner): boolean {
  return !everHarmed && !foes.members.some(({ firstState }) => firstState.attacks[guard] ?? firstState.attack(guard));
}

function fateOf(id: string, runner: Runner, fights: number): Fate {
  const fate = { id, death: runner.deaths / fights, untouchable: isUntouchable(runner) };
  if (runner.falls === runner.dies) return fate;
  return { ...fate, down: runner.timesFallen / fights, misfortunes: runner.misfortunes / fights };
}

/** Plays a fight out many times, and counts how it ends. Forecasts that share their `states` ask the rules less. */
export function forecast<Fighter extends Entrant, Stance, Guard, Team extends string>(
  game: ForecastGame<Fighter, Stance, Guard, Team>,
  { seed, fights = FIGHTS, fire = "scattered", ...request }: ForecastRequest<Fighter>,
  states = statesOf(game),
): Forecast<Team> | ForecastRefusal {
  checkInteger("seed", seed);
  checkInteger("fights", fights, 1);
  if (!FIRES.includes(fire)) throw new RangeError(`"${fire}" is no kind of fire. Use one of ${FIRES.join(", ")}.`);
  const fighters = lineUp(game, request.fighters, request.variations);
  if (fighters.length > MAX_FIGHTERS) return { ok: false, error: "tooManyFighters" };
  const foeCount = fighters.filter((fighter) => game.vitalsOf(fighter).isFoe).length;
  if (foeCount === 0 || foeCount === fighters.length) return { ok: false, error: "noFoes" };

  const [party, foes] = [new Side(), new Side()];
  const places = placesOf(fighters);
  const runners = fighters.map((fighter) => {
    const vitals = game.vitalsOf(fighter);
    const state = states(fighter, vitals.isFoe ? fighters.length - foeCount : foeCount);
    return new Runner(state, vitals, places.get(fighter)!, vitals.isFoe ? foes : party, vitals.isFoe ? party : foes);
  });
  const played = new Fights(runners, fire === "gangingUp", seed);
  played.play(fights);

  const { lengths, stalemates } = played;
  const [ours, theirs] = game.teams;
  let ended = 0;
  return {
    ok: true,
    fights,
    rolls: played.rolls,
    fighters: runners.map((runner, index) => fateOf(fighters[index]!.id, runner, fights)),
    // The compiler widens a computed key to any string.
    wins: { [ours]: party.wins / fights, [theirs]: foes.wins / fights } as Record<Team, number>,
    stalemate: stalemates / fights,
    unfinished: (fights - party.wins - foes.wins - stalemates) / fights,
    deadliness: sum(party.members.map(({ timesFallen }) => timesFallen)) / party.members.length / fights,
    rounds: lengths.slice(0, lengths.findLastIndex((count) => count > 0) + 1).map((count) => count / fights),
    medianRounds: lengths.findIndex((count) => (ended += count) >= fights / 2),
  };
}
