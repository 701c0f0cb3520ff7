/** Reads fighters as they are now, and has a worker play their fight out. */
import { forRounds } from "../../dice/conditions.ts";
import { totalOf } from "../../dice/reasons.ts";
import { type ActorRef, actorRefOf } from "../../foundry/actor-ref.ts";
import { conditionNamed } from "../../foundry/data/condition-item.ts";
import { gameOf } from "../../foundry/data/games.ts";
import { combatantOfToken, selectedTokens } from "../../foundry/presence.ts";
import { attacksOf } from "../models/attacks.ts";
import { type FighterModel, fighterOf } from "../models/fighter.ts";
import { hasLuck, profileOf } from "../models/loadout.ts";
import type { Forecast, ForecastFighter, ForecastRefusal, ForecastRequest } from "../rules/forecast/index.ts";
import { FIGHTS, MAX_FIGHTERS } from "../rules/forecast/terms.ts";
// Inline, because some hosts serve scripts from another origin, and a worker cannot start from there.
// oxlint-disable-next-line import/default -- Vite makes the default export.
import ForecastWorker from "./forecast-worker.ts?worker&inline";

export const SOURCES = ["tracker", "selection"] as const;
export type Source = (typeof SOURCES)[number];

export interface ForecastOptions {
  /** Left out, the selected tokens if both sides are among them, or else the tracker. */
  readonly actors?: readonly Actor.Implementation[] | undefined;
  /** The same fighters and seed give the same forecast. */
  readonly seed?: number | undefined;
  readonly fights?: number | undefined;
}

export type Entrant = ForecastFighter & Pick<ActorRef, "img">;

export interface Report {
  /** In the order of the forecast's `fighters`, whose ids are the actors' UUIDs. */
  readonly entrants: readonly Entrant[];
  /** How many were alive to take part. */
  readonly living: number;
  readonly result: Forecast | ForecastRefusal;
}

/** A fixed seed makes a change in the forecast mean a change in the fight. */
const SEED = 1;

/** The longest stretch of reading before the page gets a turn. */
const SLICE_MS = 8;

function livingAmong(actors: readonly Actor.Implementation[]): FighterModel[] {
  return [...new Set(actors)].flatMap((actor) => fighterOf(actor) ?? []).filter(({ isOut }) => !isOut);
}

/** Who takes part, of the selected tokens or of the tracker. */
export interface Lineup {
  readonly actors: readonly Actor.Implementation[];
  /** The names of those whose actor has been deleted. */
  readonly missing: readonly string[];
}

export function lineupOf(source: Source): Lineup {
  const standing =
    source === "selection"
      ? selectedTokens().filter((token) => !isDefeated(token))
      : (game.combat?.combatants.filter((combatant) => !isOutOfFight(combatant)) ?? []);
  return {
    actors: standing.flatMap(({ actor }) => actor ?? []),
    missing: standing.filter(({ actor }) => !actor).map(({ name }) => name ?? ""),
  };
}

function isDefeated(token: TokenDocument.Implementation): boolean {
  const combatant = combatantOfToken(token);
  return combatant ? isOutOfFight(combatant) : Boolean(token.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
}

/** One who is only skipped can still be hit, and may wake. */
function isOutOfFight({ isDefeated: isOut, defeated, actor }: Combatant.Implementation): boolean {
  return defeated || (isOut && !fighterOf(actor)?.isSkipped);
}

/** The selection if it has both sides. A Guide who has one side selected, to move it, means the tracker. */
export function likelySource(): Source {
  const teams = new Set(livingAmong(lineupOf("selection").actors).map(({ body }) => body.side === "local"));
  return teams.size === 2 || (teams.size === 1 && lineupOf("tracker").actors.length === 0) ? "selection" : "tracker";
}

function entrantOf(fighter: FighterModel): Entrant {
  const { parent: actor, body, wounds } = fighter;
  const { uuid, name, img } = actorRefOf(actor);
  const { armor, initiativeReasons } = profileOf(fighter, []);
  const boosts = fighter.boosts.map((boost, index) => ({
    ...boost,
    id: `boost ${index}`,
    lasts: "removed" as const,
    rounds: 0,
  }));
  // The weapon is the first reason for an initiative.
  const weapon = initiativeReasons[0]?.amount ?? 0;
  return {
    id: uuid,
    name,
    img,
    side: body.side,
    armor,
    wounds: { value: wounds.value, max: wounds.max },
    immunities: body.immunities,
    retry: hasLuck(actor),
    initiative: { weapon, modifier: totalOf(initiativeReasons) - weapon },
    attacks: attacksOf(fighter).map(({ item, ...mode }) => {
      const given = item && conditionNamed(gameOf(actor), item.gives.condition);
      const gives = given ? [forRounds(given, item.gives.rounds)] : [];
      return { ...mode, bonuses: { ...mode.bonuses, conditions: [] }, charges: item?.chargesLeft, gives };
    }),
    conditions: [...fighter.held, ...boosts],
  };
}

async function gather(fighters: readonly FighterModel[]): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  let due = 0;
  for (const fighter of fighters) {
    if (performance.now() > due) {
      await new Promise((resolve) => setTimeout(resolve));
      due = performance.now() + SLICE_MS;
    }
    entrants.push(entrantOf(fighter));
  }
  return entrants;
}

/** One worker is kept, since its code is optimised by then. While it is busy, a forecast starts another. */
let idle: Worker | undefined;

async function inWorker(request: ForecastRequest): Promise<Report["result"]> {
  const worker = idle ?? new ForecastWorker();
  idle = undefined;
  const result = await new Promise<Report["result"]>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => {
      worker.terminate();
      reject(new Error(message ?? "The worker did not load."));
    };
    worker.postMessage(request);
  });
  keep(worker);
  return result;
}

function keep(worker: Worker): void {
  idle?.terminate();
  idle = worker;
}

export async function report({ actors = [], seed = SEED, fights = FIGHTS }: ForecastOptions): Promise<Report> {
  const fighters = livingAmong(actors);
  const living = fighters.length;
  // The rules would refuse them too, but only after all had been read.
  if (living > MAX_FIGHTERS) return { entrants: [], living, result: { ok: false, error: "tooManyFighters" } };
  const entrants = await gather(fighters);
  return { entrants, living, result: await inWorker({ fighters: entrants, seed, fights }) };
}
