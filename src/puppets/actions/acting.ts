/** What every action does first and last: find who acts, price it, and post it. */
import { type Party, partyOf } from "../../foundry/cards/party.ts";
import { type Posted, type Posting, postAction, rollDice } from "../../foundry/cards/post.ts";
import { isWhole } from "../../foundry/fields.ts";
import { combatantOf } from "../../foundry/fights/presence.ts";
import { currentTargets } from "../../foundry/fights/targets.ts";
import { mayActAs } from "../../foundry/guards.ts";
import { refuse, say } from "../../foundry/text.ts";
import { type FighterModel, fighterOf } from "../models/fighter.ts";
import { hasLuck } from "../models/loadout.ts";
import { venue } from "../models/settings.ts";
import { turnOf } from "../models/turn.ts";
import { type Bonuses, reasonsFor } from "../rules/roll.ts";
import { type Intent, type Price, priceOf } from "../rules/turn.ts";

export const SKIN = "puppets";

/** What every roll can be given. */
export interface RollOptions {
  readonly modifier?: number;
  readonly approach?: string;
  /** Ask in a dialog first, as a shift-click does. */
  readonly ask?: boolean;
}

/** The fighter that this user may act as. Otherwise they are told why not. */
export function acting(actor: Actor.Implementation | null | undefined): FighterModel | undefined {
  const fighter = fighterOf(actor);
  if (!fighter) return refuse("PUPPETS.notFighter");
  return mayActAs(fighter.parent) ? fighter : undefined;
}

/** The actors that a macro names, or else the user's targets, the newest last. */
export function targetsFor(actors: readonly Actor.Implementation[] | undefined): Party[] {
  return actors?.map((actor) => partyOf(actor)) ?? currentTargets();
}

export function priceFor({ parent, body, isOut }: FighterModel, intent: Intent = {}): Price {
  return priceOf({ reach: body.reach, dead: isOut, ...intent }, turnOf(combatantOf(parent), body.speed));
}

/** The limits that an action would go over, in words, for before the click (P29). */
export function warningsOf(price: Price): string[] {
  return marksOf(price).map((mark) => say(`PUPPETS.marks.${mark}`));
}

function marksOf({ draws, marks }: Price): string[] {
  return draws ? ["draws", ...marks] : marks;
}

export async function roll2d6(bonuses: Bonuses): Promise<Roll> {
  const terms = reasonsFor(bonuses).map(({ amount }) => `${amount < 0 ? "-" : "+"} ${Math.abs(amount)}`);
  return rollDice(["2d6", ...terms].join(" "));
}

export interface Deed extends Pick<Posting, "type" | "title" | "system"> {
  readonly price: Price;
  /** Left out, nothing is rolled. */
  readonly bonuses?: Bonuses;
}

export async function postDeed(
  { parent: actor }: FighterModel,
  { type, title, system, price, bonuses }: Deed,
): Promise<Posted> {
  const odd = bonuses && Object.values(bonuses).find((value) => typeof value !== "boolean" && !isWhole(value));
  if (odd !== undefined) return refuse("TP.notWhole", { value: String(odd) });
  const rolled = bonuses && { bonuses, lucky: hasLuck(actor), venue: venue() };
  const rolls = bonuses && [await roll2d6(bonuses)];
  return postAction({ type, title, actor, rolls, system: { ...rolled, ...price, marks: marksOf(price), ...system } });
}
