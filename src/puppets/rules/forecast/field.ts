import { stacked } from "../../../dice/conditions.ts";
import { sum } from "../../../dice/d6.ts";
import { order } from "../order.ts";
import { bonusOf } from "../roll.ts";
import { type Bearing, type ForecastCondition, bearingOf, possibleValues } from "./conditions.ts";
import { type ForecastAttack, type ForecastFighter, type Team, teamOf, woundsByThrow } from "./fighters.ts";
import { type Plan, planTurn } from "./plans.ts";

export interface Target {
  readonly foe: Runner;
  /** The wounds for each throw. Where conditions come and go, the most that they could be. */
  readonly wounds: readonly number[];
}

/** The foes that an attack can wound. A team's like attacks share one, which keeps the cost linear in fighters. */
export interface Quarry {
  readonly targets: Target[];
  /** The wounds of every throw against every foe: the more, the better the attack. */
  readonly worth: number;
  /** The targets from this index on are known to be dead. */
  left: number;
  alive: number;
}

export interface AttackMode {
  readonly weapon: ForecastAttack["weapon"];
  readonly quarry: Quarry;
  readonly bonus: number;
  readonly gives: readonly ForecastCondition[];
  readonly chargesAtStart: number;
  charges: number;
  target: Target | undefined;
  /** The turn of a round begun with this weapon. */
  plan: Plan<AttackMode>;
}

/** A fighter, with what changes as a fight runs. */
export interface Runner {
  readonly fighter: ForecastFighter;
  readonly team: Team;
  readonly retry: boolean;
  readonly wounds: { value: number; readonly max: number };
  /** The quarries that they are a target in. */
  readonly huntedIn: Quarry[];
  readonly firstBearing: Bearing;
  bearing: Bearing;
  /** What conditions add to their initiative in this round (P40). */
  delay: number;
  /** Best first. */
  modes: AttackMode[];
  firstPlan: Plan<AttackMode>;
  /** Their next turn, its round, and the initiative of the weapon that counts for it (P22, P23). */
  plan: Plan<AttackMode>;
  round: number;
  initiative: number;
  dead: boolean;
  deaths: number;
}

/** All that can be worked out before the first fight. Each fight resets it and runs on it. */
export interface Field {
  readonly runners: readonly Runner[];
  readonly quarries: readonly Quarry[];
  /** Each fighter once for each initiative that they might have, in turn order, so that no round needs sorting. */
  readonly slots: readonly { readonly runner: Runner; readonly weapon: number; readonly delay: number }[];
  /** Whether anyone has a condition or can give one. */
  readonly hasConditions: boolean;
}

const NO_PLAN = planTurn<AttackMode>([], 0);
/** More uses than any fight takes. */
const ENDLESS = 2 ** 29;

export function fieldOf(fighters: readonly ForecastFighter[]): Field {
  const runners = fighters.map(runnerOf);
  const quarries = new Map<string, Quarry>();
  const gifts = fighters.flatMap(({ attacks }) => attacks.flatMap(({ gives = [] }) => gives));
  const givable = [...new Map(gifts.map((gift) => [JSON.stringify([gift.id, gift.effects]), gift])).values()];
  const hasConditions = gifts.length > 0 || fighters.some(({ conditions = [] }) => conditions.length > 0);
  const valuesOf = ({ firstBearing }: Runner, key: Parameters<typeof possibleValues>[2]): number[] =>
    hasConditions ? possibleValues(firstBearing.conditions, givable, key) : [0];
  for (const runner of runners) {
    const own = Math.max(...valuesOf(runner, "attacks"));
    runner.modes = attacksOf(runner.fighter, (attack) => {
      const range = hasConditions && attack.weapon.melee ? "melee" : "ranged";
      const key = [runner.team, attack.harm, bonusOf(attack.bonuses) + own, range].join();
      const mostAdded = (foe: Runner): number => own + Math.max(...valuesOf(foe, range));
      const quarry = quarries.get(key) ?? quarryOf(attack, runner.team, runners, mostAdded);
      quarries.set(key, quarry);
      return quarry;
    });
    runner.firstPlan = planTurn(runner.modes, runner.fighter.initiative.weapon);
    for (const mode of runner.modes) mode.plan = planTurn(runner.modes, mode.weapon.initiative);
  }
  const slots = runners.flatMap((runner) => {
    const { id, name, side, initiative } = runner.fighter;
    const weapons = new Set([initiative.weapon, ...runner.modes.map(({ weapon }) => weapon.initiative)]);
    return valuesOf(runner, "initiative").flatMap((delay) =>
      [...weapons].map((weapon) => ({
        id,
        name,
        side,
        initiative: weapon + initiative.modifier + delay,
        runner,
        weapon,
        delay,
      })),
    );
  });
  return { runners, quarries: [...quarries.values()], slots: order(slots), hasConditions };
}

function runnerOf(fighter: ForecastFighter): Runner {
  const bearing = bearingOf(stacked(fighter.conditions ?? []), fighter.immunities);
  return {
    fighter,
    firstBearing: bearing,
    bearing,
    delay: 0,
    team: teamOf(fighter),
    retry: fighter.retry === true,
    wounds: { value: fighter.wounds.value, max: fighter.wounds.max },
    huntedIn: [],
    modes: [],
    firstPlan: NO_PLAN,
    plan: NO_PLAN,
    round: 1,
    initiative: fighter.initiative.weapon,
    dead: false,
    deaths: 0,
  };
}

function quarryOf(
  attack: ForecastAttack,
  team: Team,
  runners: readonly Runner[],
  mostAdded: (foe: Runner) => number,
): Quarry {
  const targets = runners
    .filter((foe) => foe.team !== team)
    .map((foe) => ({ foe, wounds: woundsByThrow(attack, foe.fighter, mostAdded(foe)) }))
    .filter(({ wounds }) => sum(wounds) > 0);
  const quarry = { targets, worth: sum(targets.flatMap(({ wounds }) => wounds)), left: 0, alive: 0 };
  for (const { foe } of targets) foe.huntedIn.push(quarry);
  return quarry;
}

/** The attacks that can wound someone: most wounds on average first, and of equals the quicker. */
function attacksOf({ attacks }: ForecastFighter, quarryFor: (attack: ForecastAttack) => Quarry): AttackMode[] {
  return attacks
    .filter(({ charges }) => charges !== 0)
    .map((attack): AttackMode => {
      const { weapon, bonuses, gives = [], charges = ENDLESS } = attack;
      return {
        weapon,
        bonus: bonusOf(bonuses),
        gives,
        quarry: quarryFor(attack),
        chargesAtStart: charges,
        charges,
        target: undefined,
        plan: NO_PLAN,
      };
    })
    .filter(({ quarry }) => quarry.worth > 0)
    .sort((a, b) => b.quarry.worth - a.quarry.worth || a.weapon.initiative - b.weapon.initiative);
}
