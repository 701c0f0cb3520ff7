/** What every action does first and last: find who acts, price it, and post it. */
import { type ActorRef, actorRefOf } from "../../foundry/actor-ref.ts";
import type { ActionType } from "../../foundry/api-types.ts";
import { currentTargets } from "../../foundry/combat/targets.ts";
import type { CardData, CardDataOf } from "../../foundry/data/card.ts";
import { type ActionOptions, type Posted, postAction, rollDice } from "../../foundry/cards/post.ts";
import { requireOwner } from "../../foundry/guards.ts";
import { localize, refuse } from "../../foundry/i18n.ts";
import { actingAs, combatantOf } from "../../foundry/presence.ts";
import { usedByRoll } from "../../foundry/settlement/conditions.ts";
import { type RollSchema, withModifiers } from "../chat/roll-card.ts";
import { type FighterModel, fighterOf } from "../models/fighter.ts";
import { hasLuck } from "../models/loadout.ts";
import { venue } from "../models/settings.ts";
import { turnOf } from "../models/turn.ts";
import { type Bonuses, reasonsFor } from "../rules/roll.ts";
import { type Intent, type Price, priceOf } from "../rules/turn.ts";

export const GAME_ID = "puppets";

/** The fighter that this user may act as. Otherwise they are told why not. */
export function acting(actor: Actor.Implementation | null | undefined): FighterModel | undefined {
  const fighter = fighterOf(actor && actingAs(actor));
  if (!fighter) return refuse("PUPPETS.notFighter");
  return requireOwner(fighter.parent) ? fighter : undefined;
}

/** The actors that a macro names, or else the user's targets, the newest last. */
export function targetsFor(actors: readonly Actor.Implementation[] | undefined): ActorRef[] {
  return actors?.map((actor) => actorRefOf(actor)) ?? currentTargets();
}

export function priceFor({ parent, body, isOut, isSkipped: skipped, pace }: FighterModel, intent: Intent = {}): Price {
  return priceOf({ reach: body.reach, dead: isOut, skipped, ...intent }, turnOf(combatantOf(parent), pace));
}

/** Handing something over is using an item (P44). */
export function priceOfUse(actor: Actor.Implementation): { actions: number; marks: string[] } {
  const fighter = fighterOf(actor);
  const price = fighter && priceFor(fighter);
  return price?.actions ? { actions: price.actions, marks: marksOf(price) } : { actions: 0, marks: [] };
}

/** The limits that an action would go over, in words, for before the click (P29). */
export function warningsOf(price: Price): string[] {
  return marksOf(price).map((mark) => localize(`PUPPETS.marks.${mark}`));
}

function marksOf({ draws, marks }: Price): string[] {
  return draws ? ["draws", ...marks] : marks;
}

export async function roll2d6(bonuses: Bonuses): Promise<Roll> {
  const terms = reasonsFor(bonuses).map(({ amount }) => `${amount < 0 ? "-" : "+"} ${Math.abs(amount)}`);
  return rollDice(["2d6", ...terms].join(" "));
}

interface FighterAction<Type extends ActionType> extends Omit<ActionOptions<Type>, "actor" | "roll"> {
  readonly price: Price;
  /** Left out, nothing is rolled. */
  readonly bonuses?: Bonuses;
}

/** Posts an action with its price in actions, and any roll of 2d6. */
export async function postFighterAction<Type extends ActionType>(
  fighter: FighterModel,
  { system, price, bonuses, ...action }: FighterAction<Type>,
): Promise<Posted> {
  const actor = fighter.parent;
  const { actions, slow, drawn } = price;
  const rolled: CardData<RollSchema> = bonuses
    ? { bonuses, used: usedByRoll(fighter), lucky: hasLuck(actor), venue: venue() }
    : {};
  const priced: CardDataOf<"attack"> = { actions, slow, drawn, marks: marksOf(price) };
  return postAction({
    ...action,
    actor,
    system: Object.assign(rolled, priced, system),
    roll: bonuses && (async (modifiers) => ({ rolls: [await roll2d6(withModifiers(bonuses, modifiers))] })),
  });
}
