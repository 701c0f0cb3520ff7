/** A contest before the click. The button's odds and the roll both come from here, so they cannot disagree. */
import { mapValues, uniq, uniqBy } from "es-toolkit";
import { sum } from "../../dice/d6.ts";
import { MAX_DICE } from "../../dice/pools.ts";
import { type Reason, fromModules, totalOf } from "../../dice/reasons.ts";
import { type ActorRef, actorFromUuid, actorRefOf } from "../../foundry/actor-ref.ts";
import type { RollModifier } from "../../foundry/api-types.ts";
import { currentTargets } from "../../foundry/combat/targets.ts";
import { isFriendly, isKnown } from "../../foundry/data/character.ts";
import { itemsOf } from "../../foundry/data/item.ts";
import { feetBetween } from "../../foundry/distance.ts";
import { localize, oneDecimal, percent } from "../../foundry/i18n.ts";
import { expectedInfluences, usedByRoll } from "../../foundry/settlement/conditions.ts";
import { expected } from "../../foundry/settlement/expected.ts";
import { idOf } from "../../foundry/system.ts";
import { type StoredContest, nameOf } from "../chat/stored-contest.ts";
import { type ContestCard, type ItemTerms, NO_ITEM, type Terms } from "../chat/contest-card.ts";
import { AdventurerModel } from "../models/adventurer.ts";
import { type ContestantModel, contestantOf } from "../models/contestant.ts";
import { GearModel } from "../models/gear.ts";
import { ObstacleModel } from "../models/obstacle.ts";
import type { WeaponModel } from "../models/weapon.ts";
import { actionOdds, ammunitionUsed, isInRange, shareOut } from "../rules/action.ts";
import { type Activity, isKeyAbility } from "../rules/classes.ts";
import { contestReasons } from "../rules/conditions.ts";
import { type Both, contestOdds } from "../rules/contest.ts";
import { aidsIn } from "../rules/gear.ts";
import { type Risk, misfortuneOdds } from "../rules/misfortune.ts";
import { marksFor } from "./acting.ts";

export interface Attempt {
  readonly actor: ContestantModel;
  readonly title: string;
  readonly terms: Terms;
  readonly means: ItemTerms;
  /** With none, the opponent is the HD in the terms. */
  readonly targets: readonly ActorRef[];
  readonly weapon?: WeaponModel | undefined;
  /** The dice that modules add. */
  readonly modifiers?: readonly RollModifier[];
  /** The card that is being aimed anew. Its dice stand, and so do the conditions that it was rolled with. */
  readonly earlier?: ContestCard;
}

/** Whom a macro names. Left out, the user's targets, unless it gives HD. */
export interface Aim {
  readonly target?: Actor.Implementation | undefined;
  readonly targets?: readonly Actor.Implementation[] | undefined;
  readonly hitDice?: number | undefined;
}

/** What a sheet's buttons roll against. It is this user's own, and is not stored. */
export interface Stance {
  readonly hitDice: number;
  readonly activity: Activity;
  /** The UUID of whoever was targeted when the activity was chosen. */
  readonly facing?: string | undefined;
}

export const stances = new Map<string, Stance>();

/** Those who are in this game, each once. Nobody opposes themselves, but a caster can be among those whom a spell helps. */
export function eligible({ parent }: ContestantModel, targets: readonly ActorRef[], helps = false): ActorRef[] {
  return uniqBy(targets, ({ uuid }) => uuid).filter(
    ({ uuid }) => (helps || uuid !== parent.uuid) && contestantOf(actorFromUuid(uuid)),
  );
}

/** The newest of the user's targets. */
export function targetOf(actor: ContestantModel): ActorRef | undefined {
  return eligible(actor, currentTargets()).at(-1);
}

/** A spell that deals no hits, which a friend does not resist (R31). */
export function isHarmless({ spell = "", hits = 0 }: Partial<Terms>): boolean {
  return spell !== "" && hits <= 0;
}

export function namedIn({ target, targets = [] }: Aim): Actor.Implementation[] {
  return uniq(target ? [...targets, target] : targets);
}

function aimedAt(aim: Aim): ActorRef[] {
  if (aim.target || aim.targets) return namedIn(aim).map((each) => actorRefOf(each));
  return aim.hitDice === undefined ? currentTargets() : [];
}

/** A targeted obstacle sets the kind of action, until the user chooses another. */
export function stanceOf({ parent }: ContestantModel, target: ActorRef | undefined): Stance {
  const stance = stances.get(parent.uuid) ?? { hitDice: 1, activity: "other" };
  const foe = contestantOf(actorFromUuid(target?.uuid ?? ""));
  return foe instanceof ObstacleModel && stance.facing !== target?.uuid
    ? { ...stance, activity: foe.activity }
    : stance;
}

/** Of more targets than it takes, the newest count. `usualHitDice` is the opponent with neither a target nor HD given. */
export function attemptOf(
  actor: ContestantModel,
  title: string,
  given: Partial<Terms> & Aim,
  brought: Partial<ItemTerms> = {},
  usualHitDice?: number,
): Attempt {
  const means = { ...NO_ITEM, ...brought };
  const targets = eligible(actor, aimedAt(given), isHarmless(given)).slice(-means.maxTargets);
  const stance = stanceOf(actor, targets.at(-1));
  const { hitDice = usualHitDice ?? stance.hitDice, activity = stance.activity, traits = [], spell = "" } = given;
  const { rating = 0, extra = 0, opposingExtra = 0, hits = 0 } = given;
  const known = actor instanceof AdventurerModel ? actor.dangersIn(activity) : [];
  const dangers = [...new Set([...known, ...(given.dangers ?? [])])];
  return {
    actor,
    title,
    means,
    targets,
    terms: { activity, traits, dangers, extra, opposingExtra, hitDice, rating, hits, spell },
  };
}

/** One contest of an attempt, before its dice. */
export interface Pairing extends Pick<StoredContest, "willing" | "influences" | "used"> {
  readonly target: ActorRef | undefined;
  /** Whoever rolls the opposing pool. Undefined where that is only the HD in the terms. */
  readonly foe: ContestantModel | undefined;
  readonly reasons: Both<Reason[]>;
}

/** What the card keeps of someone's conditions. */
export function conditionsFor(roller: ContestantModel | undefined): Pick<StoredContest, "influences" | "used"> {
  if (!roller) return { influences: [], used: [] };
  return {
    influences: expectedInfluences(roller).map(({ name, effects }) => ({ name, effects })),
    used: usedByRoll(roller),
  };
}

/** Whom each contest is against, and why each die is in each pool (R2, R32 to R34). */
export function pairingsOf({ actor, title, terms, means, targets, modifiers, earlier }: Attempt): Pairing[] {
  const {
    activity,
    traits: [compared],
    hitDice,
    rating,
  } = terms;
  const aids = [
    { name: title, effects: { dice: means.dice } },
    ...aidsIn(itemsOf(actor.parent, GearModel), activity, compared),
  ];
  const own = {
    ...actor.sideIn(activity, compared),
    extra: terms.extra,
    granted: fromModules(modifiers),
    influences: [...aids, ...(earlier ?? conditionsFor(actor)).influences],
  };
  const before = new Map(earlier?.contests.map((stored) => [stored.target, stored]));
  const isFriend = isHarmless(terms) ? isFriendly(actor.parent) : undefined;
  return shareOut(targets, means.attacks).map((target) => {
    const other = contestantOf(actorFromUuid(target?.uuid ?? ""));
    const willing =
      isFriend !== undefined && other !== undefined && other.takesTurns && isFriendly(other.parent) === isFriend;
    const foe = willing ? undefined : other;
    const { influences, used } = before.get(target?.uuid ?? "") ?? conditionsFor(foe);
    const side = foe?.sideIn(activity, compared) ?? { hitDice, rating: rating || null };
    const reasons = contestReasons({ activity, reach: means.reach }, own, {
      ...side,
      extra: terms.opposingExtra,
      influences,
    });
    return { target, foe, willing, influences, used, reasons };
  });
}

/** A caster rolls once for all their targets (R34). */
export function rollsOnce({ terms }: Attempt): boolean {
  return terms.spell !== "";
}

/** What its shots would use of each stack of ammunition (R33). */
export function ammunitionFor({ weapon, means }: Attempt): { gear: string; count: number }[] {
  let shots = means.attacks;
  return (weapon?.stacks ?? []).flatMap((stack) => {
    const count = ammunitionUsed(shots, expected(stack, "quantity"));
    shots -= count;
    return count > 0 ? { gear: idOf(stack.parent), count } : [];
  });
}

export function rangeMarks({ actor, targets, means: { range } }: Attempt): string[] {
  const isTooFar = ({ uuid }: ActorRef): boolean => {
    const other = actorFromUuid(uuid);
    return !isInRange(range, (other && feetBetween(actor.parent, other)) ?? 0);
  };
  return range > 0 && targets.some(isTooFar) ? ["outOfRange"] : [];
}

/** What is amiss with the weapon or spell. Like the limits of a round, it warns and stops nothing (R33, R34). */
export function itemMarks(attempt: Attempt): string[] {
  const isShort =
    attempt.weapon?.ammunition && sum(ammunitionFor(attempt).map(({ count }) => count)) < attempt.means.attacks;
  return [...rangeMarks(attempt), ...(isShort ? ["noAmmunition"] : [])];
}

export function marksOf(attempt: Attempt): string[] {
  return [...marksFor(attempt.actor, attempt.targets), ...itemMarks(attempt)];
}

/** Only an adventurer risks misfortune (R20). */
export function riskOf({ actor, terms: { activity, dangers, traits } }: Attempt): Risk | undefined {
  if (!(actor instanceof AdventurerModel)) return undefined;
  return { dangers, keyAbility: isKeyAbility(actor.classId, activity), traits: traits.map((id) => actor.trait(id)) };
}

export function tooManyDice(attempt: Attempt, pairings = pairingsOf(attempt)): string | undefined {
  const dice = Math.max(...pairings.flatMap(({ reasons }) => reasons.map(totalOf)));
  return dice > MAX_DICE ? localize("RETRA.contest.tooMany", { dice, most: MAX_DICE }) : undefined;
}

export interface Chances {
  /** Of winning at least one contest. */
  readonly success: string;
  /** Of failing and then being struck. */
  readonly misfortune?: string | undefined;
  readonly detail: string;
}

/** The odds are not shown against a secret opponent, whose numbers they would give away. */
export function chancesOf(attempt: Attempt): Chances {
  const pairings = pairingsOf(attempt);
  const isSecret = pairings.some(({ foe }) => foe && !isKnown(foe.parent));
  const hidden = isSecret ? localize("RETRA.contest.secret") : tooManyDice(attempt, pairings);
  if (hidden) return { success: "?", detail: hidden };
  const pools = pairings.map(({ reasons }): Both<number> => [totalOf(reasons[0]), totalOf(reasons[1])]);
  const odds = actionOdds({ pools, rollsOnce: rollsOnce(attempt) });
  const risk = riskOf(attempt);
  const misfortune = risk && percent(odds.failure * misfortuneOdds(risk));
  const each = pools.map((dice, index) => {
    const target = pools.length > 1 && pairings[index]?.target;
    const values = { ...mapValues(contestOdds(dice), percent), own: dice[0], opposing: dice[1] };
    return localize(`RETRA.contest.${target ? "oddsAgainst" : "odds"}`, {
      ...values,
      name: target ? nameOf(target) : "",
    });
  });
  const { hits } = attempt.terms;
  const average = oneDecimal(hits * sum(pools.map((dice) => contestOdds(dice).success)));
  const detail = [
    ...new Set(each),
    pools.length > 1 && localize("RETRA.contest.anySuccess", { success: percent(odds.success) }),
    hits * pools.length > 1 && localize("RETRA.contest.averageHits", { average }),
    misfortune && localize("RETRA.contest.risk", { misfortune }),
  ];
  return { success: percent(odds.success), misfortune, detail: detail.filter(Boolean).join(" ") };
}
