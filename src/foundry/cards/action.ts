/**
 * The one answer to "what will be rolled?". An action takes three steps, each a function of its arguments:
 *
 * 1. A game builds a `PlannedAction` from an `ActionContext`. Its odds and a dialog's preview are read from the same plan.
 * 2. `rollAction` lets modules have their say, and rolls the dice.
 * 3. `postCard` saves the result as a card, or `draftCard` keeps it for a card that holds many.
 */
import { type ActorRef, actorFromUuid } from "../actor-ref.ts";
import type { ActionType, RollModifier } from "../api-types.ts";
import { turnStamp } from "../combat/turn-record.ts";
import type { ActionContext } from "../data/action-card.ts";
import { gameNamed, gameOf } from "../data/games.ts";
import { textOf } from "../data/phrases.ts";
import { combatantOf } from "../presence.ts";
import { LIVE } from "../settlement/expected.ts";
import { type CardOptions, type Posted, postCard } from "./post.ts";
import { type Particulars, type Proposal, preAction, prepareAction } from "./pre-action.ts";

export interface PlannedAction<Type extends ActionType = ActionType> extends Omit<CardOptions<Type>, "rolls"> {
  /** Counts the action as part of its actor's turn, if they are in a fight. */
  readonly inTurn?: boolean;
  /** Extra facts for the hooks' listeners, beyond what is on the card. */
  readonly about?: Particulars;
  /** Rolls the dice, with what modules add. Resolves to undefined if the roll has been refused. */
  readonly roll?:
    | ((
        modifiers: readonly RollModifier[],
      ) => Promise<NoInfer<Pick<CardOptions<Type>, "rolls" | "system">> | undefined>)
    | undefined;
}

function proposalOf<Type extends ActionType>(action: PlannedAction<Type>): Proposal {
  const { type, actor, item, about, roll } = action;
  const {
    game: id,
    targets,
    request,
  }: { game?: string; targets?: ActorRef[]; request?: string } = Object(action.system);
  const whose = gameOf({ type }) ?? gameNamed(id) ?? gameOf(actorFromUuid(targets?.[0]?.uuid ?? "") ?? { type });
  const title = textOf(action.title);
  return { game: whose?.id ?? "", type, title, actor, item, targets, request, takesModifiers: Boolean(roll), ...about };
}

/** What modules will add to an action's roll, for its odds. */
export function modifiersOf<Type extends ActionType>(action: PlannedAction<Type>): RollModifier[] {
  return prepareAction(proposalOf(action));
}

/** Calls the hooks and rolls, and returns the data for the card. Undefined if a module cancels, or the roll is refused. */
export async function rollAction<Type extends ActionType>(
  action: PlannedAction<Type>,
  context: ActionContext,
): Promise<CardOptions<Type> | undefined> {
  const stamp = action.inTurn && action.actor ? turnStamp(combatantOf(action.actor)) : {};
  const system = Object.assign(stamp, action.system);
  const modifiers = preAction(proposalOf(action), context);
  if (!modifiers || !action.roll) return modifiers && { ...action, system };
  const rolled = await action.roll(modifiers);
  return rolled && { ...action, rolls: rolled.rolls, system: Object.assign({ modifiers }, system, rolled.system) };
}

/** Rolls an action and posts its card. */
export async function postAction<Type extends ActionType>(action: PlannedAction<Type>): Promise<Posted> {
  const card = await rollAction(action, LIVE);
  return card && postCard(card);
}
