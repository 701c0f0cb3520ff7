import { sum } from "../../../dice/d6.ts";
import { order } from "../order.ts";
import { bonusOf } from "../roll.ts";
import { ACTIONS } from "../turn.ts";
import { type ForecastAttack, type ForecastFighter, type Team, teamOf, woundsByThrow } from "./fighters.ts";
import { type Plan, planTurn } from "./plans.ts";
import { MAX_ROUNDS } from "./terms.ts";

export interface Target {
  readonly foe: Runner;
  /** The wounds for each throw. */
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
  readonly slots: readonly { readonly runner: Runner; readonly weapon: number }[];
}

const NO_PLAN = planTurn<AttackMode>([], 0);
/** More uses than the longest fight takes. */
const ENDLESS = ACTIONS * MAX_ROUNDS + 1;

export function fieldOf(fighters: readonly ForecastFighter[]): Field {
  const runners = fighters.map(runnerOf);
  const quarries = new Map<string, Quarry>();
  for (const runner of runners) {
    runner.modes = attacksOf(runner.fighter, (attack) => {
      const key = [runner.team, attack.harm, bonusOf(attack.bonuses)].join();
      const quarry = quarries.get(key) ?? quarryOf(attack, runner.team, runners);
      quarries.set(key, quarry);
      return quarry;
    });
    runner.firstPlan = planTurn(runner.modes, runner.fighter.initiative.weapon);
    for (const mode of runner.modes) mode.plan = planTurn(runner.modes, mode.weapon.initiative);
  }
  const slots = runners.flatMap((runner) => {
    const { id, name, side, initiative } = runner.fighter;
    const weapons = new Set([initiative.weapon, ...runner.modes.map(({ weapon }) => weapon.initiative)]);
    return [...weapons].map((weapon) => ({ id, name, side, initiative: weapon + initiative.modifier, runner, weapon }));
  });
  return { runners, quarries: [...quarries.values()], slots: order(slots) };
}

function runnerOf(fighter: ForecastFighter): Runner {
  return {
    fighter,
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

function quarryOf(attack: ForecastAttack, team: Team, runners: readonly Runner[]): Quarry {
  const targets = runners
    .filter((foe) => foe.team !== team)
    .map((foe) => ({ foe, wounds: woundsByThrow(attack, foe.fighter) }))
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
      const { weapon, charges = ENDLESS } = attack;
      return { weapon, quarry: quarryFor(attack), chargesAtStart: charges, charges, target: undefined, plan: NO_PLAN };
    })
    .filter(({ quarry }) => quarry.worth > 0)
    .sort((a, b) => b.quarry.worth - a.quarry.worth || a.weapon.initiative - b.weapon.initiative);
}
