import { stacked } from "../../../dice/conditions.ts";
import { woundsFor } from "../attack.ts";
import { THROWS } from "../roll.ts";
import { isDead } from "../wounds.ts";
import { type ForecastCondition, afterTurn, bearingOf } from "./conditions.ts";
import type { Dice } from "./dice.ts";
import type { AttackMode, Field, Runner, Target } from "./field.ts";
import type { Team } from "./fighters.ts";
import { MAX_ROUNDS } from "./terms.ts";

/** A team has won, nobody alive can wound a foe, or the rounds ran out. */
export type Ending = Team | "stalemate" | "unfinished";

/** What one fight counts as it goes: how many of each team are alive. */
type Living = Record<Team, number>;

/** Runs one fight from the start, and adds its deaths to the fighters' counts. */
export function fight(field: Field, dice: Dice): { ending: Ending; rounds: number } {
  const living = reset(field);
  for (let round = 1; round <= MAX_ROUNDS; round++) {
    const rolled = dice.rolls;
    const isChanging = field.hasConditions && startRound(field);
    for (const { runner, weapon, delay } of field.slots) {
      if (runner.dead || runner.initiative !== weapon || runner.round !== round || runner.delay !== delay) continue;
      takeTurn(runner, field.hasConditions, living, dice);
      if (living.locals === 0) return { ending: "vacationers", rounds: round };
      if (living.vacationers === 0) return { ending: "locals", rounds: round };
    }
    if (dice.rolls === rolled && !isChanging) return { ending: "stalemate", rounds: round - 1 };
  }
  const anyArmed = field.runners.some((runner) => !runner.dead && runner.modes.some(canWound));
  return { ending: anyArmed ? "unfinished" : "stalemate", rounds: MAX_ROUNDS };
}

function reset({ runners, quarries }: Field): Living {
  let locals = 0;
  for (const quarry of quarries) quarry.left = quarry.alive = quarry.targets.length;
  for (const runner of runners) {
    if (runner.team === "locals") locals++;
    runner.wounds.value = runner.fighter.wounds.value;
    runner.dead = false;
    runner.bearing = runner.firstBearing;
    runner.plan = runner.firstPlan;
    runner.round = 1;
    runner.initiative = runner.fighter.initiative.weapon;
    for (const mode of runner.modes) {
      mode.charges = mode.chargesAtStart;
      mode.target = undefined;
    }
  }
  return { vacationers: runners.length - locals, locals };
}

/** Conditions change the order only between rounds (P22). Returns whether one will still deal harm or run out. */
function startRound({ runners }: Field): boolean {
  for (const runner of runners) runner.delay = runner.bearing.initiative;
  return runners.some(({ dead, bearing }) => !dead && (bearing.isTimed || bearing.wounds > 0));
}

function bear(runner: Runner, conditions: readonly ForecastCondition[]): void {
  runner.bearing = bearingOf(conditions, runner.fighter.immunities);
}

function canWound({ charges, quarry }: AttackMode): boolean {
  return charges > 0 && quarry.alive > 0;
}

/** Each action goes to the best attack allowed. Then the best weapon is readied for the next round (P22, P23). */
function takeTurn(runner: Runner, hasConditions: boolean, living: Living, dice: Dice): void {
  if (runner.bearing.wounds > 0) wound(runner, runner.bearing.wounds, living);
  if (runner.dead) return;
  let { plan } = runner;
  let left = runner.bearing.actions;
  let index = 0;
  while (left > 0 && index < plan.options.length) {
    const { attack, actions, next } = plan.options[index++]!;
    if (actions > left || !canWound(attack)) continue;
    left -= actions;
    attack.charges--;
    if (!attack.target || attack.target.foe.dead) attack.target = pickTarget(attack, dice);
    if (hasConditions) strikeWithConditions(runner, attack, attack.target.foe, living, dice);
    else strike(runner, attack.target, living, dice);
    plan = next;
    index = 0;
  }
  if (runner.bearing.isTimed) bear(runner, afterTurn(runner.bearing.conditions));
  runner.round++;
  const best = runner.modes.find(canWound);
  if (!best) return;
  runner.plan = best.plan;
  runner.initiative = Math.max(best.weapon.initiative, plan.drawn || best.weapon.initiative);
}

/** A living target at random. A dead one that turns up is moved past `left`, and so turns up only once. */
function pickTarget({ quarry }: AttackMode, dice: Dice): Target {
  const { targets } = quarry;
  for (;;) {
    const index = dice.indexBelow(quarry.left);
    const target = targets[index]!;
    if (!target.foe.dead) return target;
    targets[index] = targets[--quarry.left]!;
    targets[quarry.left] = target;
  }
}

/** Dumb luck retries a miss, for no charge (P17). */
function strike({ retry }: Runner, { foe, wounds }: Target, living: Living, dice: Dice): void {
  const dealt = dice.rollOn(wounds);
  wound(foe, retry && dealt === 0 ? dice.rollOn(wounds) : dealt, living);
}

/** The same, where the wounds of each throw cannot be known before the fight (P40 to P42). */
function strikeWithConditions(runner: Runner, attack: AttackMode, foe: Runner, living: Living, dice: Dice): void {
  const bonus = attack.bonus + runner.bearing.attacks + (attack.weapon.melee ? foe.bearing.melee : foe.bearing.ranged);
  const first = woundsFor(dice.rollOn(THROWS) + bonus, foe.fighter.armor);
  const dealt = runner.retry && first === 0 ? woundsFor(dice.rollOn(THROWS) + bonus, foe.fighter.armor) : first;
  if (runner.bearing.isUsedUp)
    bear(
      runner,
      runner.bearing.conditions.filter(({ lasts }) => lasts !== "roll"),
    );
  wound(foe, dealt, living);
  if (dealt > 0 && attack.gives.length > 0 && !foe.dead)
    bear(foe, stacked([...foe.bearing.conditions, ...attack.gives]));
}

function wound(foe: Runner, wounds: number, living: Living): void {
  foe.wounds.value += wounds;
  if (!isDead(foe.wounds)) return;
  foe.dead = true;
  foe.deaths++;
  for (const quarry of foe.huntedIn) quarry.alive--;
  if (foe.team === "locals") living.locals--;
  else living.vacationers--;
}
