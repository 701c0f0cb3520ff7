import type { ActionCard } from "../../foundry/cards/action-card.ts";
import { amend } from "../../foundry/cards/amend.ts";
import { type Party, actorAt } from "../../foundry/cards/party.ts";
import { isWhole } from "../../foundry/fields.ts";
import { feetBetween } from "../../foundry/fights/presence.ts";
import { isGuide } from "../../foundry/guards.ts";
import { refuse } from "../../foundry/text.ts";
import { AttackCard } from "../chat/attack-card.ts";
import { HealCard } from "../chat/heal-card.ts";
import { rollCardOf } from "../chat/roll-card.ts";
import { TaskCard } from "../chat/task-card.ts";
import { armNamed } from "../models/arms.ts";
import { fighterOf } from "../models/fighter.ts";
import { priceOf } from "../rules/turn.ts";
import { roll2d6 } from "./acting.ts";

/** Dumb luck: a second roll on the same card, for nothing (P17). */
export async function retry({ parent }: ActionCard): Promise<void> {
  const card = rollCardOf(parent);
  if (!card?.mayRetry || !parent.isContentVisible) return refuse("PUPPETS.card.noRetry");
  await amend(card, {}, [await roll2d6(card.bonuses)]);
}

/** A better approach earns a lower difficulty (P16). */
export async function setDifficulty(card: ActionCard, difficulty: number): Promise<void> {
  if (!isWhole(difficulty)) return refuse("TP.notWhole", { value: String(difficulty) });
  if (!(card instanceof TaskCard)) return refuse("PUPPETS.card.noDifficulty");
  if (isGuide()) await amend(card, { difficulty });
}

/** Whether a card is marked out of reach follows its target (P29). */
export async function retarget(card: ActionCard, targets: readonly Party[]): Promise<void> {
  const fighter = fighterOf(actorAt(card.actor.uuid));
  const arm = fighter && card instanceof AttackCard ? armNamed(fighter, card.weapon) : undefined;
  const target = actorAt(targets[0]?.uuid ?? "");
  const needsReach = fighter && target && (arm?.weapon.melee || card instanceof HealCard);
  const { marks } = priceOf(needsReach ? { feet: feetBetween(fighter.parent, target), reach: fighter.body.reach } : {});
  await amend(card, { targets, marks: [...card.marks.filter((mark) => mark !== "outOfReach"), ...marks] });
}
