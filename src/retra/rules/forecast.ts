/** Retra as the forecast plays it. An action is played one contest at a time, so that each can find a standing foe. */
import { amountFrom, stacked } from "../../dice/conditions.ts";
import { FACES } from "../../dice/d6.ts";
import * as balancing from "../../dice/forecast/balance.ts";
import * as engine from "../../dice/forecast/forecast.ts";
import type { Conditions, Entrant, ForecastGame, Result, Situation } from "../../dice/forecast/game.ts";
import { checkFinite, checkInteger } from "../../dice/numbers.ts";
import { MAX_DICE, chanceAtMost, chanceOfBest } from "../../dice/pools.ts";
import { totalOf } from "../../dice/reasons.ts";
import { type Ability, type ClassId, isKeyAbility, isUntrained } from "./classes.ts";
import {
  type Contender,
  type Influences,
  type Kind,
  actionsWith,
  contestReasons,
  dangersFrom,
  hitsEachTurn,
  isEndedByHit,
} from "./conditions.ts";
import { type Both, OUTCOMES, type Outcome, contestOdds } from "./contest.ts";
import { type Body, downAt, mostHits, rankOf } from "./fight.ts";
import { type Risk, misfortuneOdds, misfortunePool } from "./misfortune.ts";
import { type AttackOption, bestAttack, contestsOf } from "./tactics.ts";
import { type Intrinsic, ORDINARY, type Trait } from "./traits.ts";

/** A spell is one whose activity is magic. */
export interface ForecastAttack extends AttackOption, Kind {
  /** The one compared. */
  readonly trait: Intrinsic;
  /** The dice of the weapon and of any gear (R33). */
  readonly influences?: Influences | undefined;
  readonly gives?: Conditions | undefined;
  /** The same for weapons that share their `charges`. */
  readonly ammunition?: string | undefined;
  /** A variation's bonus leaves it alone, since it has no weapon on which the bonus could be set. */
  readonly fixed?: boolean | undefined;
}

/** What a contest compares of a fighter. A trait that is left out is 10/4. */
interface Contestant {
  readonly hitDice: number;
  readonly level?: number | undefined;
  readonly classId?: ClassId | undefined;
  readonly traits?: Readonly<Partial<Record<Intrinsic, Trait>>> | undefined;
}

export interface ForecastFighter extends Entrant, Body, Contestant {
  readonly hits: number;
  /** A creature that fights beside the adventurers. */
  readonly friendly?: boolean | undefined;
  readonly training?: readonly Ability[] | undefined;
  readonly attacks: readonly ForecastAttack[];
}

export type Team = "adventurers" | "creatures";

interface Guard extends Contestant {
  readonly conditions: Conditions;
}

/** For some counts of a roll's first dice, in rising order, the best face among them. */
type Glimpses = readonly (readonly [count: number, best: number])[];

/** An action that has begun. */
interface Action {
  readonly attack: number;
  readonly contestsLeft: number;
  readonly allFailed: boolean;
  /** What the contests so far have shown of a caster's one roll (R34). */
  readonly roll: Glimpses;
}

interface Stance {
  /** How many foes their widest spell can take. */
  readonly foes: number;
  /** Left for each attack. */
  readonly charges: readonly (number | undefined)[];
  readonly action?: Action;
}

type Now = Situation<ForecastFighter, Stance>;

function traitIn({ traits }: Contestant, id: Intrinsic): Trait {
  return traits?.[id] ?? ORDINARY;
}

function poolsOf({ fighter, conditions }: Now, attack: ForecastAttack, guard: Guard): Both<number> {
  const sideOf = (side: Contestant, influences: Influences): Contender => ({
    hitDice: side.hitDice,
    level: side.level,
    keyAbility: side.classId && isKeyAbility(side.classId, attack.activity),
    rating: traitIn(side, attack.trait).rating,
    influences,
  });
  const own = sideOf(fighter, [...conditions, ...(attack.influences ?? [])]);
  const [ours, theirs] = contestReasons(attack, own, sideOf(guard, guard.conditions));
  return [totalOf(ours), totalOf(theirs)];
}

function chanceOfSeeing(roll: Glimpses): number {
  return roll.reduce((chance, [count, best], index) => {
    const [counted, before] = roll[index - 1] ?? [0, 0];
    if (best < before) return 0;
    return chance * (best === before ? chanceAtMost(count - counted, best) : chanceOfBest(count - counted, best));
  }, 1);
}

/** The ways in which one contest can go. Where the caster rolls once, their dice carry over to the next target (R34). */
function contestsWith(
  [own, theirs]: Both<number>,
  roll?: Glimpses,
): { chance: number; outcome: Outcome; roll: Glimpses }[] {
  if (!roll) {
    const odds = contestOdds([own, theirs]);
    return OUTCOMES.map((outcome) => ({ chance: odds[outcome], outcome, roll: [] }));
  }
  const known = roll.find(([count]) => count === own)?.[1];
  return (known ? [known] : FACES).flatMap((best) => {
    const seen = known ? roll : [...roll, [own, best] as const].sort(([a], [b]) => a - b);
    const chance = chanceOfSeeing(seen) / chanceOfSeeing(roll);
    const odds = {
      success: chanceAtMost(theirs, best - 1),
      standoff: chanceOfBest(theirs, best),
      failure: 1 - chanceAtMost(theirs, best),
    };
    return OUTCOMES.map((outcome) => ({ chance: chance * odds[outcome], outcome, roll: seen }));
  });
}

/** Only an adventurer risks misfortune (R18, R20). */
function riskOf({ fighter, conditions }: Now, { activity, trait }: ForecastAttack): Risk | undefined {
  const { role, classId, training = [] } = fighter;
  if (role !== "adventurer" || !classId) return undefined;
  const dangers = dangersFrom(conditions);
  if (isUntrained(classId, training, activity)) dangers.push("untrained");
  return { dangers, keyAbility: isKeyAbility(classId, activity), traits: [traitIn(fighter, trait)] };
}

/** Ends an action after a result. If every contest failed, misfortune may strike, and then a spell is lost (R31, R34). */
function ended(now: Now, { attack: index, allFailed }: Action, result: Omit<Result<Stance>, "next">): Result<Stance>[] {
  const attack = now.fighter.attacks[index]!;
  const spared = { ...result, next: "none", usesUp: true } as const;
  const risk = allFailed ? riskOf(now, attack) : undefined;
  if (!risk) return [spared];
  const { chance, stance } = result;
  const struck = misfortuneOdds(risk);
  const rolls = (result.rolls ?? 0) + misfortunePool(risk).dice;
  const after = attack.activity === "magic" ? { ...stance, charges: stance.charges.with(index, 0) } : stance;
  return [
    { ...spared, rolls, chance: chance * (1 - struck) },
    { ...spared, rolls, chance: chance * struck, stance: after, misfortune: true },
  ];
}

function beginAction(now: Now, guard: Guard): Action | undefined {
  const { fighter, conditions, stance } = now;
  if (actionsWith(conditions) === 0) return undefined;
  const attacks = fighter.attacks.map((each, index) => ({ ...each, charges: stance.charges[index] }));
  const { foes } = stance;
  const best = bestAttack(attacks, {
    poolsOf: (each) => poolsOf(now, each, guard),
    conditions: guard.conditions,
    foes,
  });
  return best && { attack: attacks.indexOf(best), contestsLeft: contestsOf(best, foes), allFailed: true, roll: [] };
}

function attack(now: Now, guard: Guard): Result<Stance>[] {
  const action = now.stance.action ?? beginAction(now, guard);
  if (!action) return [];
  const { attacks } = now.fighter;
  const chosen = attacks[action.attack]!;
  const pools = poolsOf(now, chosen, guard);
  if (Math.max(...pools) > MAX_DICE) return [];
  const isSpell = chosen.activity === "magic";
  const isSpent = (each: ForecastAttack): boolean =>
    !isSpell && (each === chosen || (each.ammunition !== undefined && each.ammunition === chosen.ammunition));
  const charges = now.stance.charges.map((left, index) => (left && isSpent(attacks[index]!) ? left - 1 : left));
  const stance = { foes: now.stance.foes, charges };
  const contestsLeft = action.contestsLeft - 1;
  const rollsOnce = isSpell && (contestsLeft > 0 || action.roll.length > 0);
  const rolls = Math.max(0, pools[0] - (action.roll.at(-1)?.[0] ?? 0)) + pools[1];
  return contestsWith(pools, rollsOnce ? action.roll : undefined).flatMap(({ chance, outcome, roll }) => {
    const result = { chance, stance, rolls, ...(outcome === "success" && { harm: chosen.hits, gives: chosen.gives }) };
    const rest = { attack: action.attack, contestsLeft, allFailed: action.allFailed && outcome === "failure", roll };
    if (contestsLeft === 0) return ended(now, rest, result);
    return [{ ...result, stance: { ...stance, action: rest }, next: isSpell ? "another" : "any" } as const];
  });
}

function pass(now: Now): Result<Stance>[] {
  const { action, ...stance } = now.stance;
  return action ? ended(now, action, { chance: 1, stance }) : [{ chance: 1, stance, next: "none" }];
}

function check({ name, hitDice, armor, hits, attacks }: ForecastFighter): void {
  checkInteger(`${name}: hitDice`, hitDice, 1);
  checkFinite(`${name}: armor`, armor);
  checkFinite(`${name}: hits`, hits);
  for (const { hits: dealt, attacks: count = 1, targets = 1, charges = 0 } of attacks) {
    checkInteger(`${name}: an attack's hits`, dealt, 0);
    checkInteger(`${name}: attacks`, count, 1);
    checkInteger(`${name}: targets`, targets, 1);
    checkInteger(`${name}: charges`, charges, 0);
  }
}

export const FORECAST: ForecastGame<ForecastFighter, Stance, Guard, Team> = {
  teams: ["adventurers", "creatures"],
  check,
  vitalsOf: (fighter) => ({
    isFoe: fighter.role !== "adventurer" && !fighter.friendly,
    harm: fighter.hits,
    falls: downAt(fighter),
    dies: mostHits(fighter),
  }),
  unhurt: (fighter) => ({ ...fighter, hits: 0 }),
  vary: (fighter, { bonus = 0, toughness = fighter.hitDice }) => ({
    ...fighter,
    hitDice: Math.max(1, toughness),
    attacks: fighter.attacks.map((each) =>
      bonus && !each.fixed
        ? { ...each, influences: [...(each.influences ?? []), { name: "", effects: { dice: bonus } }] }
        : each,
    ),
  }),
  stanceOf: ({ attacks }, foes) => ({
    foes: Math.min(foes, Math.max(1, ...attacks.map(({ targets = 1 }) => targets))),
    charges: attacks.map(({ charges }) => charges),
  }),
  // How long a condition lasts does not matter to an attack, so those who differ only in that share a guard.
  guardOf: ({ hitDice, level, classId, traits }, conditions) => ({
    hitDice,
    level,
    classId,
    traits,
    conditions: conditions.map((each) => ({ ...each, rounds: 0 })),
  }),
  rankOf: ({ fighter, conditions }) =>
    rankOf({ role: fighter.role, quick: traitIn(fighter, "quick").rating + amountFrom(conditions, "initiative") }),
  harmEachTurn: (_fighter, conditions) => hitsEachTurn(conditions),
  // Whoever is attacked rolls too, which uses up what they had for their next roll.
  afterHarm: (_fighter, conditions, harm, gives) =>
    stacked([
      ...conditions.filter((each) => !(harm > 0 && isEndedByHit(each)) && !(gives && each.lasts === "roll")),
      ...(gives ?? []),
    ]),
  attack,
  pass,
};

/** Plays a fight out many times, and counts how it ends. */
export function forecast(
  request: engine.ForecastRequest<ForecastFighter>,
): engine.Forecast<Team> | engine.ForecastRefusal {
  return engine.forecast(FORECAST, request);
}

/** The numbers of these creatures that come nearest to a deadliness. */
export function balance(
  request: balancing.BalanceRequest<ForecastFighter>,
): balancing.Balance<Team> | engine.ForecastRefusal {
  return balancing.balance(FORECAST, request);
}
