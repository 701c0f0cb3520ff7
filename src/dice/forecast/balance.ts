/** Looks for the numbers of foes that make a fight as deadly as the Guide wants. */
import { clamp, sum } from "../d6.ts";
import { checkFinite } from "../numbers.ts";
import { type Forecast, type ForecastRefusal, type ForecastRequest, forecast } from "./forecast.ts";
import type { Entrant, ForecastGame } from "./game.ts";
import { byKind, foesAmong, standing } from "./lineup.ts";
import { statesOf } from "./states.ts";
import { BANDS, FIGHTS, LEVELS, type Level, MAX_FIGHTERS, type Obstacle } from "./terms.ts";

export interface BalanceRequest<Fighter> extends Omit<ForecastRequest<Fighter>, "fights"> {
  /** A level, or the share of the party that should fall, from 0 to 1. Left out, "fair". */
  readonly deadliness?: Level | number | undefined;
  /** The only kinds whose numbers may change, which keep their proportions. Left out, any may. */
  readonly only?: readonly string[] | undefined;
  /** Whether foes may be given a higher rank, where it would otherwise take a crowd of them. */
  readonly promote?: boolean | undefined;
}

export interface Lineup<Team extends string = string> {
  /** How many of each kind of foe. */
  readonly counts: Record<string, number>;
  /** The rank of each kind that is promoted, in place of any bonus or toughness that the request gave it. */
  readonly ranks?: Record<string, string>;
  /** Whether it is as deadly as was asked, and usually has a winner. */
  readonly near: boolean;
  readonly forecast: Forecast<Team>;
}

export interface Balance<Team extends string = string> {
  readonly ok: true;
  /** The nearest first. */
  readonly lineups: Lineup<Team>[];
  /** Why none of them is near, if none is. */
  readonly why?: Obstacle;
}

const OFFERS = 3;
/** More foes than this for each of the party are a crowd. */
const CROWD = 3;
/** Enough fights to tell whether a line-up is too deadly or too mild. */
const TRIAL_FIGHTS = 300;
/** Kinds of foe beyond so many, the least numerous, change only in step with all the others. */
const MAX_VARIED = 3;
/** How far a line-up may be from a deadliness that is given as a number. */
const NEAR = 0.05;

/** A number for each kind of foe. */
type Counts = readonly number[];
/** Line-ups of which each has one more foe than the last. */
type Series = (step: number) => Counts;

function bandOf(deadliness: Level | number): readonly [number, number] {
  if (typeof deadliness === "string" && LEVELS.includes(deadliness)) return BANDS[deadliness];
  const share = Number(deadliness);
  if (typeof deadliness === "number" && checkFinite("deadliness", share) === clamp(share, 0, 1))
    return [share - NEAR, share + NEAR];
  throw new RangeError(`"${deadliness}" is no deadliness. Use a number from 0 to 1, or one of ${LEVELS.join(", ")}.`);
}

/** The kinds that have a share grow in those proportions, and any other keeps the number that it starts with. */
function inProportion(shares: Counts, start: Counts): Series {
  return (step) => {
    const counts = [...start];
    for (let added = 0; added < step; added++) {
      const behind = shares.map((share, kind) => (share > 0 ? (counts[kind]! + 0.01) / share : Infinity));
      counts[behind.indexOf(Math.min(...behind))]!++;
    }
    return counts;
  };
}

/** All the kinds in their present proportions; then each kind beside the others as they are, and on its own. */
function seriesFrom(given: Counts): Series[] {
  const shares = sum(given) > 0 ? given : given.map(() => 1);
  const kinds = [...shares.keys()].filter((kind) => shares[kind]! > 0).sort((a, b) => shares[b]! - shares[a]!);
  const varied = kinds
    .slice(0, MAX_VARIED)
    .flatMap((kind): Series[] => [
      (step) => given.with(kind, step),
      (step) => given.map((_, other) => (other === kind ? step : 0)),
    ]);
  return [
    inProportion(
      shares,
      given.map(() => 0),
    ),
    ...varied,
  ];
}

function seriesOf(given: Counts, isFree: readonly boolean[]): Series[] {
  const shares = given.map((count, kind) => (isFree[kind] ? Math.max(1, count) : 0));
  return [
    inProportion(
      shares,
      given.map((count, kind) => (isFree[kind] ? 0 : count)),
    ),
  ];
}

/** The first step, up to `most`, at which a test holds. Doubling tries the small line-ups first, and they are quick. */
function firstStep(most: number, holds: (step: number) => boolean): number {
  let [low, high] = [0, 1];
  while (high < most && !holds(high)) [low, high] = [high, Math.min(high * 2, most)];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (holds(middle)) high = middle;
    else low = middle;
  }
  return high;
}

function isDecided({ stalemate, unfinished }: Forecast): boolean {
  return stalemate + unfinished <= 0.5;
}

function obstacleIn(trials: readonly Forecast[], least: number, most: number): Obstacle {
  if (trials.every(({ deadliness }) => deadliness === 0) && least > 0) return "harmless";
  if (!trials.some(isDecided)) return "endless";
  if (trials.every(({ deadliness }) => deadliness < least)) return "tooWeak";
  if (trials.every(({ deadliness }) => deadliness > most)) return "tooStrong";
  return trials.some((trial) => !isDecided(trial) && trial.deadliness >= least) ? "endless" : "gap";
}

/** Unless it may `promote`, only the numbers of foes change. A higher rank is offered before a crowd is (P46). */
export function balance<Fighter extends Entrant, Stance, Guard, Team extends string>(
  game: ForecastGame<Fighter, Stance, Guard, Team>,
  { promote, ...request }: BalanceRequest<Fighter>,
): Balance<Team> | ForecastRefusal {
  const plain = balanceCounts(game, request);
  if (!promote || !plain.ok) return plain;
  const foes = foesAmong(game, request.fighters);
  const most = CROWD * (standing(game, request.fighters).length - foes.length);
  const crowds = plain.lineups.filter(({ counts }) => sum(Object.values(counts)) > most);
  const few = plain.lineups.filter((lineup) => !crowds.includes(lineup));
  if (crowds.length === 0 && plain.why !== "harmless" && plain.why !== "tooWeak") return plain;

  const { variations = {}, only } = request;
  const above = [...byKind(foes)]
    .filter(([kind]) => only?.includes(kind) ?? true)
    .map(([kind, [first]]) => ({ kind, ranks: game.ranksAbove?.(game.vary(first, variations[kind] ?? {})) ?? [] }));
  // The weakest kinds rise first, and the others join them as they are reached.
  const [weakest] = above.toSorted((a, b) => b.ranks.length - a.ranks.length);
  for (const rank of weakest?.ranks ?? []) {
    const kinds = above.filter((each) => each.ranks.includes(rank)).map(({ kind }) => kind);
    const ranks = Object.fromEntries(kinds.map((kind) => [kind, rank]));
    const raised = Object.fromEntries(kinds.map((kind) => [kind, { count: variations[kind]?.count, rank }]));
    const found = balanceCounts(game, { ...request, variations: { ...variations, ...raised } }, most);
    const promoted = found.ok ? found.lineups.filter(({ near }) => near).map((each) => ({ ...each, ranks })) : [];
    if (promoted.length === 0) continue;
    // One crowd stays on offer, for a Guide who wants one.
    const crowd = crowds.filter(({ near }) => near).slice(0, 1);
    const first = [...few.filter(({ near }) => near), ...promoted].slice(0, OFFERS - crowd.length);
    return { ok: true, lineups: [...first, ...crowd] };
  }
  return plain;
}

/** Only the numbers of foes change, up to `mostFoes` in all. */
function balanceCounts<Fighter extends Entrant, Stance, Guard, Team extends string>(
  game: ForecastGame<Fighter, Stance, Guard, Team>,
  { deadliness = "fair", variations = {}, only, ...request }: BalanceRequest<Fighter>,
  mostFoes = Infinity,
): Balance<Team> | ForecastRefusal {
  const [least, most] = bandOf(deadliness);
  const aim = (least + most) / 2;
  const foes = foesAmong(game, request.fighters);
  const partySize = standing(game, request.fighters).length - foes.length;
  if (partySize >= MAX_FIGHTERS) return { ok: false, error: "tooManyFighters" };
  const kinds = [...byKind(foes)].map(([kind, { length }]) => ({ kind, count: variations[kind]?.count ?? length }));
  const given = kinds.map(({ count }) => count);

  const states = statesOf(game);
  const play = (counts: Counts, fights: number): Lineup<Team> | undefined => {
    const named = kinds.map(({ kind }, index) => [kind, counts[index]!] as const);
    const varied = Object.fromEntries(named.map(([kind, count]) => [kind, { ...variations[kind], count }]));
    const played = forecast(game, { ...request, fights, variations: varied }, states);
    if (!played.ok) return undefined;
    const near = isDecided(played) && least <= played.deadliness && played.deadliness <= most;
    return { counts: Object.fromEntries(named), near, forecast: played };
  };
  // A line-up far larger than the present one gets fewer fights, so that the answer does not take longer.
  const fightsFor = (counts: Counts, usual: number, fewest: number): number =>
    Math.round(clamp(usual * ((2 * (partySize + sum(given))) / (partySize + sum(counts))) ** 2, fewest, usual));
  const trials = new Map<string, { counts: Counts; lineup: Lineup<Team> | undefined }>();
  const isEnough = (counts: Counts): boolean => {
    const trial = trials.get(counts.join()) ?? {
      counts,
      lineup: play(counts, fightsFor(counts, TRIAL_FIGHTS, TRIAL_FIGHTS / 5)),
    };
    trials.set(counts.join(), trial);
    return (trial.lineup?.forecast.deadliness ?? 0) >= aim;
  };
  const isFree = kinds.map(({ kind }) => only?.includes(kind) === true);
  const allSeries = only ? seriesOf(given, isFree) : seriesFrom(given);
  for (const series of foes.length > 0 && (!only || isFree.includes(true)) ? allSeries : []) {
    const room = Math.min(MAX_FIGHTERS - partySize, mostFoes) - sum(series(0));
    const step = firstStep(room, (each) => isEnough(series(each)));
    for (const each of [step - 2, step - 1, step, step + 1]) if (each >= 0 && each <= room) isEnough(series(each));
  }

  const nearer = (a: Lineup, b: Lineup): number =>
    Number(b.near) - Number(a.near) || Math.abs(a.forecast.deadliness - aim) - Math.abs(b.forecast.deadliness - aim);
  const tried = [...trials.values()].flatMap(({ counts, lineup }) => (lineup ? { counts, lineup } : []));
  if (tried.length === 0) return { ok: false, error: "noFoes" };
  const lineups = tried
    .sort((a, b) => nearer(a.lineup, b.lineup) || sum(a.counts) - sum(b.counts))
    .slice(0, OFFERS)
    .flatMap(({ counts }) => play(counts, fightsFor(counts, FIGHTS, FIGHTS / 10)) ?? [])
    .sort(nearer);
  if (lineups.some(({ near }) => near)) return { ok: true, lineups };
  const all = tried.map(({ lineup }) => lineup.forecast);
  return { ok: true, lineups, why: obstacleIn(all, least, most) };
}
