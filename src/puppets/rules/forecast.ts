/** Time Puppets as the forecast plays it. */
import { amountFrom, reasonsFrom, stacked } from "../../dice/conditions.ts";
import * as balancing from "../../dice/forecast/balance.ts";
import * as engine from "../../dice/forecast/forecast.ts";
import type { Conditions, Entrant, ForecastGame, Result, Situation, Variation } from "../../dice/forecast/game.ts";
import { checkFinite, checkInteger } from "../../dice/numbers.ts";
import { actionsWith, takesHold, woundsEachTurn } from "./conditions.ts";
import { type Side, rankOf } from "./order.ts";
import { numbersOfRank, ranksAbove } from "./ranks.ts";
import { THROWS, bonusOf } from "./roll.ts";
import { type AttackOption, type Guard, bestAttack, guardOf, isAllowed, throwsByWounds } from "./tactics.ts";
import { type ActionCost, SPEED, type Turn, priceOf } from "./turn.ts";
import type { Harm, Wounds } from "./wounds.ts";

export interface ForecastAttack extends AttackOption {
  readonly weapon: AttackOption["weapon"] & { readonly blast?: boolean | undefined };
  /** For whoever it wounds (P42). */
  readonly gives?: Conditions | undefined;
  /** A variation's bonus leaves it alone, since it has no weapon or skill on which the bonus could be set. */
  readonly fixed?: boolean | undefined;
}

/** Their armor, initiative and bonuses leave out their `conditions`, which come and go. */
export interface ForecastFighter extends Entrant {
  readonly side: Side;
  /** A local who fights beside the vacationers. */
  readonly friendly?: boolean | undefined;
  readonly armor: number;
  readonly wounds: Wounds;
  readonly immunities: readonly Harm[];
  /** Dumb luck (P17). */
  readonly retry?: boolean | undefined;
  /** The readied weapon's initiative (1 when unarmed), and what armor and talent add to any weapon's (P19). */
  readonly initiative: { readonly weapon: number; readonly modifier: number };
  readonly attacks: readonly ForecastAttack[];
}

/** The Guide and the vacationers are allies against the locals. */
export type Team = "vacationers" | "locals";

interface Stance {
  /** The initiatives of the weapon that the round starts with, and of the one that counts for the order (P22, P23). */
  readonly startedWith: number;
  readonly counted: number;
  /** The turn so far, as one cost, and the initiative of the weapon that will be readied when it ends. */
  readonly cost?: Required<ActionCost>;
  readonly toReady?: number | undefined;
  /** Left for each attack. */
  readonly charges: readonly (number | undefined)[];
}

type Now = Situation<ForecastFighter, Stance>;

function attacksIn({ fighter, conditions, stance }: Now): ForecastAttack[] {
  const own = reasonsFrom(conditions, "attacks");
  return fighter.attacks.map(({ weapon, bonuses, harm, gives }, index) => ({
    weapon,
    bonuses: own.length > 0 ? { ...bonuses, conditions: own } : bonuses,
    harm,
    gives,
    charges: stance.charges[index],
  }));
}

function turnIn({ conditions, stance: { cost, startedWith } }: Now): Turn {
  return {
    costs: cost ? [cost] : [],
    moves: [],
    speed: SPEED,
    actions: actionsWith(conditions),
    own: true,
    startedWith,
  };
}

/** The best weapon against their last target is readied, or failing that the strongest (P22, P23). */
function afterTurn(now: Now): Stance {
  const { startedWith, cost, toReady, charges } = now.stance;
  const strongest = (): number | undefined =>
    attacksIn(now)
      .filter((each) => isAllowed(each))
      .sort((a, b) => bonusOf(b.bonuses) - bonusOf(a.bonuses))[0]?.weapon.initiative;
  const readied = toReady ?? strongest() ?? startedWith;
  return { startedWith: readied, counted: Math.max(readied, cost?.drawn || readied), charges };
}

function attack(now: Now, guard: Guard): Result<Stance>[] {
  const { fighter, conditions, stance } = now;
  const attacks = attacksIn(now);
  const turn = turnIn(now);
  const chosen = bestAttack(attacks, guard, turn);
  if (!chosen) return [];
  const { actions, slow = false, drawn = 0 } = priceOf({ weapon: chosen.weapon }, turn);
  const { cost = { actions: 0, slow, drawn } } = stance;
  const left = attacks.map((each) => (each === chosen && each.charges ? { ...each, charges: each.charges - 1 } : each));
  const during: Stance = {
    startedWith: stance.startedWith,
    counted: stance.counted,
    cost: { actions: cost.actions + actions, slow: cost.slow || slow, drawn: Math.max(cost.drawn, drawn) },
    toReady: bestAttack(left, guard)?.weapon.initiative,
    charges: left.map(({ charges }) => charges),
  };
  const then = { fighter, conditions, stance: during };
  const rest = turnIn(then);
  const next = left.some((each) => isAllowed(each, rest)) ? "any" : "none";
  const after = next === "any" ? during : afterTurn(then);

  // Dumb luck retries a miss once, for no charge (P17).
  const chances = throwsByWounds(chosen, guard).map((throws) => throws / THROWS.length);
  const retried = fighter.retry ? chances[0]! : 0;
  const results: Result<Stance>[] = [];
  for (let harm = 0; harm < chances.length; harm++) {
    const gives = harm > 0 ? chosen.gives : undefined;
    const chance = chances[harm]!;
    if (harm > 0 || !retried) results.push({ chance, stance: after, next, harm, gives, usesUp: true, rolls: 1 });
    if (retried) results.push({ chance: chance * retried, stance: after, next, harm, gives, usesUp: true, rolls: 2 });
  }
  return results;
}

function check({ name, armor, wounds, initiative, attacks }: ForecastFighter): void {
  checkFinite(`${name}: armor`, armor);
  checkFinite(`${name}: wounds.value`, wounds.value);
  checkFinite(`${name}: wounds.max`, wounds.max);
  checkFinite(`${name}: initiative.weapon`, initiative.weapon);
  checkFinite(`${name}: initiative.modifier`, initiative.modifier);
  for (const { weapon, bonuses, charges = 0 } of attacks) {
    checkFinite(`${name}: weapon.initiative`, weapon.initiative);
    checkFinite(`${name}: bonus`, bonuses.bonus);
    checkInteger(`${name}: charges`, charges, 0);
  }
}

/** The attack that a rank sets (P46). */
function firstOf(attacks: readonly ForecastAttack[]): ForecastAttack | undefined {
  return attacks.find(({ weapon }) => !weapon.blast);
}

function vary(fighter: ForecastFighter, { rank, bonus = 0, toughness }: Variation): ForecastFighter {
  const ranked = numbersOfRank(rank);
  const first = firstOf(fighter.attacks);
  const attacks = fighter.attacks.map((each) => {
    const raise = ranked && each === first ? ranked.attack - bonusOf(each.bonuses) : 0;
    return { ...each, bonuses: { ...each.bonuses, bonus: each.bonuses.bonus + raise + (each.fixed ? 0 : bonus) } };
  });
  const wounds = { ...fighter.wounds, max: ranked?.capacity ?? fighter.wounds.max };
  return { ...fighter, armor: toughness ?? ranked?.armor ?? fighter.armor, wounds, attacks };
}

export const FORECAST: ForecastGame<ForecastFighter, Stance, Guard, Team> = {
  teams: ["vacationers", "locals"],
  check,
  vitalsOf: ({ side, friendly, wounds }) => ({
    isFoe: side === "local" && !friendly,
    harm: wounds.value,
    falls: wounds.max,
    dies: wounds.max,
  }),
  unhurt: (fighter) => ({ ...fighter, wounds: { ...fighter.wounds, value: 0 } }),
  vary,
  ranksAbove: ({ armor, wounds, attacks }) => {
    const first = firstOf(attacks);
    return ranksAbove({ armor, capacity: wounds.max, attack: first ? bonusOf(first.bonuses) : 0 });
  },
  stanceOf: ({ initiative: { weapon }, attacks }) => ({
    startedWith: weapon,
    counted: weapon,
    charges: attacks.map(({ charges }) => charges),
  }),
  guardOf: ({ armor, immunities }, conditions) => guardOf(armor, immunities, conditions),
  rankOf: ({ fighter: { side, initiative }, conditions, stance }) =>
    rankOf({ side, initiative: stance.counted + initiative.modifier + amountFrom(conditions, "initiative") }),
  harmEachTurn: ({ immunities }, conditions) => woundsEachTurn(conditions, immunities),
  afterHarm: ({ immunities }, conditions, _harm, gives = []) =>
    stacked([...conditions, ...gives.filter((condition) => takesHold(condition, immunities))]),
  attack,
  pass: (now) => [{ chance: 1, stance: afterTurn(now), next: "none" }],
};

/** Plays a fight out many times, and counts how it ends. */
export function forecast(
  request: engine.ForecastRequest<ForecastFighter>,
): engine.Forecast<Team> | engine.ForecastRefusal {
  return engine.forecast(FORECAST, request);
}

/** The numbers of these locals that come nearest to a deadliness. */
export function balance(
  request: balancing.BalanceRequest<ForecastFighter>,
): balancing.Balance<Team> | engine.ForecastRefusal {
  return balancing.balance(FORECAST, request);
}
