/** A contest before the click. The button's odds and the roll both come from here, so they cannot disagree. */
import { MAX_DICE } from "../../dice/pools.ts";
import { type Reason, totalOf } from "../../dice/reasons.ts";
import { type ActorRef, actorFromUuid } from "../../foundry/actor-ref.ts";
import { currentTargets } from "../../foundry/combat/targets.ts";
import { isKnown } from "../../foundry/data/character.ts";
import { localize, percent } from "../../foundry/i18n.ts";
import { tokenOf } from "../../foundry/presence.ts";
import type { Terms } from "../chat/contest-card.ts";
import { AdventurerModel } from "../models/adventurer.ts";
import { type ContestantModel, contestantOf } from "../models/contestant.ts";
import { ObstacleModel } from "../models/obstacle.ts";
import { type Activity, isKeyAbility } from "../rules/classes.ts";
import { type Both, contestOdds, poolReasons } from "../rules/contest.ts";
import { type Risk, contestMisfortuneOdds } from "../rules/misfortune.ts";

export interface Attempt {
  readonly actor: ContestantModel;
  readonly title: string;
  readonly terms: Terms;
  /** Left out, the opponent is the HD in the terms. */
  readonly target: ActorRef | undefined;
}

/** What a sheet's buttons roll against. It is this user's own, and is not stored. */
export interface Stance {
  readonly hitDice: number;
  readonly activity: Activity;
  /** The UUID of whoever was targeted when the activity was chosen. */
  readonly facing?: string | undefined;
}

export const stances = new Map<string, Stance>();

/** The newest of the user's targets that is in this game. Nobody opposes themselves. */
export function targetOf(
  { parent }: ContestantModel,
  targets: readonly ActorRef[] = currentTargets(),
): ActorRef | undefined {
  return targets.findLast(({ uuid }) => uuid !== parent.uuid && contestantOf(actorFromUuid(uuid)));
}

/** A targeted obstacle sets the kind of action, until the user chooses another. */
export function stanceOf({ parent }: ContestantModel, target: ActorRef | undefined): Stance {
  const stance = stances.get(parent.uuid) ?? { hitDice: 1, activity: "other" };
  const foe = contestantOf(actorFromUuid(target?.uuid ?? ""));
  return foe instanceof ObstacleModel && stance.facing !== target?.uuid
    ? { ...stance, activity: foe.activity }
    : stance;
}

export function attemptOf(
  actor: ContestantModel,
  title: string,
  target: ActorRef | undefined,
  given: Partial<Terms>,
): Attempt {
  const stance = stanceOf(actor, target);
  const { hitDice = stance.hitDice, activity = stance.activity, traits = [], spell = "" } = given;
  const { rating = 0, extra = 0, opposingExtra = 0, hits = 0 } = given;
  const known = actor instanceof AdventurerModel ? actor.dangersIn(activity) : [];
  const dangers = [...new Set([...known, ...(given.dangers ?? [])])];
  return {
    actor,
    title,
    target,
    terms: { activity, traits, dangers, extra, opposingExtra, hitDice, rating, hits, spell },
  };
}

/** Whether an actor is on the adventurers' side. */
function isFriendly({ playable, parent }: ContestantModel): boolean {
  return playable || (tokenOf(parent) ?? parent.prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
}

/** A friend does not resist a spell that deals no hits (R31). */
export function isWilling({ actor, target, terms }: Attempt): boolean {
  const other = contestantOf(actorFromUuid(target?.uuid ?? ""));
  if (!other || !terms.spell || terms.hits > 0 || other instanceof ObstacleModel) return false;
  return isFriendly(other) === isFriendly(actor);
}

/** Whoever rolls the opposing pool. Undefined where that is only the HD in the terms. */
function foeIn(attempt: Attempt): ContestantModel | undefined {
  return isWilling(attempt) ? undefined : contestantOf(actorFromUuid(attempt.target?.uuid ?? ""));
}

/** Why each die is in each pool (R2). */
export function reasonsOf(attempt: Attempt): Both<Reason[]> {
  const { actor, terms } = attempt;
  const { activity, traits, hitDice, rating } = terms;
  const foe = foeIn(attempt);
  const own = { ...actor.sideIn(activity, traits[0]), extra: terms.extra };
  const opposing = {
    ...(foe?.sideIn(activity, traits[0]) ?? { hitDice, rating: rating || null }),
    extra: terms.opposingExtra,
  };
  return [poolReasons(own, opposing), poolReasons(opposing, own)];
}

/** Only an adventurer risks misfortune (R20). */
export function riskOf({ actor, terms: { activity, dangers, traits } }: Attempt): Risk | undefined {
  if (!(actor instanceof AdventurerModel)) return undefined;
  return { dangers, keyAbility: isKeyAbility(actor.classId, activity), traits: traits.map((id) => actor.trait(id)) };
}

export function tooManyDice(attempt: Attempt): string | undefined {
  const dice = Math.max(...reasonsOf(attempt).map(totalOf));
  return dice > MAX_DICE ? localize("RETRA.contest.tooMany", { dice, most: MAX_DICE }) : undefined;
}

export interface Chances {
  readonly success: string;
  /** Of failing and then being struck. */
  readonly misfortune?: string | undefined;
  readonly detail: string;
}

/** The odds are not shown against a secret opponent, whose numbers they would give away. */
export function chancesOf(attempt: Attempt): Chances {
  const foe = foeIn(attempt)?.parent;
  const hidden = foe && !isKnown(foe) ? localize("RETRA.contest.secret") : tooManyDice(attempt);
  if (hidden) return { success: "?", detail: hidden };
  const reasons = reasonsOf(attempt);
  const [own, opposing] = [totalOf(reasons[0]), totalOf(reasons[1])];
  const odds = contestOdds([own, opposing]);
  const risk = riskOf(attempt);
  const misfortune = risk && percent(contestMisfortuneOdds([own, opposing], risk));
  const values = {
    own,
    opposing,
    success: percent(odds.success),
    standoff: percent(odds.standoff),
    failure: percent(odds.failure),
  };
  const detail = localize(`RETRA.contest.${risk ? "oddsAndRisk" : "odds"}`, {
    ...values,
    misfortune: misfortune ?? "",
  });
  return { success: values.success, misfortune, detail };
}
