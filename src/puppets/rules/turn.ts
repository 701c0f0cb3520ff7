import { sum } from "../../dice/d6.ts";
import type { Weapon } from "./equipment.ts";

/** A turn has two actions (P24). */
export const ACTIONS = 2;
/** Feet that one action moves (P27). */
export const SPEED = 30;
/** Feet between the nearest squares of two tokens in melee (P29). */
export const REACH = 5;

/** Something other than a drag that a fighter did this turn. */
export interface ActionCost {
  readonly actions: number;
  readonly slow?: boolean;
  /** The initiative of a weapon slower than the one that the round started with (P23). */
  readonly drawn?: number;
}

export interface Turn {
  readonly costs: readonly ActionCost[];
  /** Feet of each unbroken move: before the first action, after it, after the second… */
  readonly moves: readonly number[];
  readonly speed: number;
  /** Left out, the usual two. Conditions change it (P40). */
  readonly actions?: number;
  /** Whether it is this fighter's turn. */
  readonly own: boolean;
  /** The initiative of the weapon that the round started with. */
  readonly startedWith: number;
}

type Spending = Pick<Turn, "costs" | "moves" | "speed" | "actions">;

/** Limits that are shown before and marked after, and never block (P29). */
export type Mark =
  | "skipped"
  | "immobile"
  | "over"
  | "noAction"
  | "slowAgain"
  | "outOfTurn"
  | "outOfReach"
  | "dead"
  | "targetDead";

export interface Price extends ActionCost {
  /** Whether one of the actions goes on drawing the weapon. */
  readonly draws: boolean;
  readonly marks: Mark[];
}

/** Each unbroken move costs ceil(feet / speed) actions (P28). At speed 0 any move costs one, and is marked. */
function costOfMove(feet: number, speed: number): number {
  if (speed > 0) return Math.ceil(feet / speed);
  return feet > 0 ? 1 : 0;
}

/** Below 0 when the fighter has gone over. */
export function actionsLeft({ costs, moves, speed, actions = ACTIONS }: Spending): number {
  return actions - sum(costs.map((cost) => cost.actions)) - sum(moves.map((feet) => costOfMove(feet, speed)));
}

/** What is left after dragging `feet` further. It joins the move since the last action (P28). */
export function actionsLeftAfterMoving(turn: Spending, feet: number): number {
  const moves = Array.from({ length: turn.costs.length + 1 }, (_, index) => turn.moves[index] ?? 0);
  return actionsLeft({ ...turn, moves: moves.with(-1, (moves.at(-1) ?? 0) + feet) });
}

export interface Intent {
  readonly weapon?: Pick<Weapon, "initiative" | "slow">;
  /** A task takes an action only on one's own turn (P26). */
  readonly task?: boolean;
  /** Feet to a target that must be within `reach`. */
  readonly feet?: number | undefined;
  readonly reach?: number;
  /** A condition has taken all their actions, or they try to move at speed 0. */
  readonly skipped?: boolean;
  readonly immobile?: boolean;
  readonly dead?: boolean;
  /** Everyone that an attack is aimed at is dead already. */
  readonly targetDead?: boolean;
}

/** What acting would cost, and the limits that it would go over (P23 to P26, P29). Outside a fight there is no turn. */
export function priceOf(intent: Intent, turn?: Turn): Price {
  const { weapon, task = false, feet = 0, reach = REACH, dead = false, targetDead = false } = intent;
  const marks: Mark[] = feet > reach ? ["outOfReach"] : [];
  if (dead) marks.push("dead");
  if (targetDead) marks.push("targetDead");
  if (intent.skipped) marks.push("skipped");
  if (intent.immobile) marks.push("immobile");
  if (!turn || (task && !turn.own)) return { actions: 0, draws: false, marks };

  const drawn = weapon && weapon.initiative > turn.startedWith ? weapon.initiative : 0;
  const draws = drawn > 0 && !turn.costs.some((cost) => cost.drawn);
  const actions = draws ? 2 : 1;
  const slow = weapon?.slow ?? false;
  if (!turn.own) marks.push("outOfTurn");
  if (actions > actionsLeft(turn)) marks.push((turn.actions ?? ACTIONS) === ACTIONS ? "over" : "noAction");
  if (slow && turn.costs.some((cost) => cost.slow)) marks.push("slowAgain");
  return { actions, slow, drawn, draws, marks };
}
