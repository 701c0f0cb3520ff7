import { partition } from "es-toolkit";
import type { Hazards } from "../../features/hazards/index.ts";
import { postAction } from "../../foundry/cards/action.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { conditionsFrom, requireKnownGift } from "../../foundry/data/condition-item.ts";
import { phrase } from "../../foundry/data/phrases.ts";
import { refuse } from "../../foundry/i18n.ts";
import { MAX_INTEGER } from "../../foundry/limits.ts";
import { hazardName } from "../chat/hazard-card.ts";
import { ObstacleModel } from "../models/obstacle.ts";
import { type Somebody, acting } from "./acting.ts";
import { type Attempt, attemptOf, namedIn } from "./attempt.ts";
import { contestAction } from "./contest-action.ts";
import { type ContestOptions, checkAttempt } from "./contest.ts";

export function springOf(hazard: ObstacleModel, options: ContestOptions = {}): Attempt {
  const { tests, activity, deals } = hazard;
  const terms = { activity, traits: tests === "none" ? [] : [tests], ...options, hits: deals, spell: "" };
  const means = { maxTargets: MAX_INTEGER, gives: conditionsFrom(hazard) };
  return attemptOf(hazard, phrase("RETRA.spring.title"), terms, means);
}

/** A hazard acts (R5), in one contest against each target. Hidden targets have a card of their own, for the GMs. */
export async function spring(actor: Somebody, options: ContestOptions = {}): Promise<Posted[]> {
  const hazard = acting(actor);
  if (!hazard) return [];
  if (!(hazard instanceof ObstacleModel && hazard.hazard)) {
    refuse("RETRA.spring.passive");
    return [];
  }
  const planned = requireKnownGift(hazard) && springOf(hazard, { ...options, hitDice: undefined });
  if (planned && planned.targets.length === 0 && namedIn(options).length === 0) {
    refuse("TP.targets.none");
    return [];
  }
  const attempt = planned && (await checkAttempt(planned, options));
  if (!attempt) return [];
  const posted: Posted[] = [];
  for (const targets of partition(attempt.targets, ({ hidden }) => !hidden))
    if (targets.length > 0) posted.push(await postAction(contestAction({ ...attempt, targets })));
  return posted;
}

/** The referee may also deal hits with no roll (R41). */
export const hazards: Hazards = {
  unit: "hits",
  describe: ({ amount, gives }) => hazardName(amount, gives),
  deal: ({ amount, gives }, title, targets) =>
    postAction({ type: "hazardHits", title, system: { hits: amount, gives, targets } }),
};
