import { actorFromUuid } from "../../foundry/actor-ref.ts";
import { currentTargets } from "../../foundry/combat/targets.ts";
import type { Posted } from "../../foundry/documents/post-card.ts";
import { localize, refuse } from "../../foundry/i18n.ts";
import { ObstacleModel } from "../models/obstacle.ts";
import { type Somebody, acting } from "./acting.ts";
import { type Attempt, attemptOf } from "./attempt.ts";
import { type ContestOptions, opponentFor, roll } from "./contest.ts";

export function springOf(hazard: ObstacleModel, options: ContestOptions = {}): Attempt {
  const { tests, activity, deals } = hazard;
  const terms = { activity, traits: tests === "none" ? [] : [tests], ...options, hits: deals };
  return attemptOf(hazard, localize("RETRA.spring.title"), opponentFor(hazard, options), terms);
}

/** A hazard acts (R5), in one contest against each target. */
export async function spring(actor: Somebody, options: ContestOptions = {}): Promise<Posted[]> {
  const hazard = acting(actor);
  const victims = options.target ? [options.target] : currentTargets().flatMap(({ uuid }) => actorFromUuid(uuid) ?? []);
  const posted: Posted[] = [];
  if (!hazard) return posted;
  if (!(hazard instanceof ObstacleModel && hazard.hazard)) {
    refuse("RETRA.spring.passive");
    return posted;
  }
  const attempts = victims.map((target) => springOf(hazard, { ...options, target })).filter(({ target }) => target);
  if (attempts.length === 0) refuse("TP.targets.none");
  for (const attempt of attempts) posted.push(await roll(attempt, options));
  return posted;
}
