import { isDead } from "../wounds.ts";
import { type Dice, indexBelow, rollOn } from "./dice.ts";
import type { Arm, Field, Runner, Target } from "./field.ts";
import type { Team } from "./fighters.ts";
import { MOST_ROUNDS } from "./terms.ts";

/** A team has won, nobody alive can wound a foe, or the rounds ran out. */
export type Ending = Team | "stalemate" | "unfinished";

/** What one fight counts as it goes: how many of each team are alive, and the round. */
interface Score {
  vacationers: number;
  locals: number;
  round: number;
}

/** Runs one fight from the start, and adds its deaths to the fighters' counts. */
export function fight(field: Field, dice: Dice): { ending: Ending; rounds: number } {
  const score = reset(field);
  while (anyArmed(field, dice)) {
    if (score.round === MOST_ROUNDS) return { ending: "unfinished", rounds: score.round };
    score.round++;
    for (const { runner, weapon } of field.slots) {
      if (runner.dead || runner.initiative !== weapon || runner.round !== score.round) continue;
      takeTurn(runner, score, dice);
      if (score.locals === 0) return { ending: "vacationers", rounds: score.round };
      if (score.vacationers === 0) return { ending: "locals", rounds: score.round };
    }
  }
  return { ending: "stalemate", rounds: score.round };
}

function reset({ runners, quarries }: Field): Score {
  let locals = 0;
  for (const quarry of quarries) quarry.left = quarry.targets.length;
  for (const runner of runners) {
    if (runner.team === "locals") locals++;
    runner.wounds.value = runner.fighter.wounds.value;
    runner.dead = false;
    runner.plan = runner.firstPlan;
    runner.round = 1;
    runner.initiative = runner.fighter.initiative.weapon;
    for (const arm of runner.arms) {
      arm.charges = arm.chargesAtStart;
      arm.target = undefined;
    }
  }
  return { vacationers: runners.length - locals, locals, round: 0 };
}

function anyArmed({ runners }: Field, dice: Dice): boolean {
  for (const runner of runners) if (!runner.dead && bestArm(runner, dice)) return true;
  return false;
}

function bestArm({ arms }: Runner, dice: Dice): Arm | undefined {
  for (const arm of arms) if (aim(arm, dice)) return arm;
  return undefined;
}

/** Each action goes to the best attack allowed. Then the best weapon is readied for the next round (P22, P23). */
function takeTurn(runner: Runner, score: Score, dice: Dice): void {
  let { plan } = runner;
  let index = 0;
  while (index < plan.options.length) {
    const { attack, next } = plan.options[index++]!;
    const target = aim(attack, dice);
    if (!target) continue;
    attack.charges--;
    strike(runner, target, score, dice);
    plan = next;
    index = 0;
  }
  const best = bestArm(runner, dice);
  if (!best) return;
  runner.plan = best.plan;
  runner.round++;
  runner.initiative = Math.max(best.weapon.initiative, plan.drawn || best.weapon.initiative);
}

/** The attack's target while they live, or else a new one. None if it is spent or can wound no living foe. */
function aim(arm: Arm, dice: Dice): Target | undefined {
  if (arm.charges === 0) return undefined;
  return arm.target && !arm.target.foe.dead ? arm.target : (arm.target = pickTarget(arm, dice));
}

/** A living target at random. A dead one that turns up is moved past `left`, and so turns up only once. */
function pickTarget({ quarry }: Arm, dice: Dice): Target | undefined {
  const { targets } = quarry;
  while (quarry.left > 0) {
    const index = indexBelow(quarry.left, dice);
    const target = targets[index]!;
    if (!target.foe.dead) return target;
    targets[index] = targets[--quarry.left]!;
    targets[quarry.left] = target;
  }
  return undefined;
}

/** Dumb luck retries a miss, for no charge (P17). */
function strike({ retry }: Runner, { foe, wounds }: Target, score: Score, dice: Dice): void {
  const dealt = rollOn(wounds, dice);
  foe.wounds.value += retry && dealt === 0 ? rollOn(wounds, dice) : dealt;
  if (!isDead(foe.wounds)) return;
  foe.dead = true;
  foe.deaths++;
  if (foe.team === "locals") score.locals--;
  else score.vacationers--;
}
