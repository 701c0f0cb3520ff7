import { isGuide } from "../../foundry/actions.ts";
import type { ActionCard } from "../../foundry/cards/action-card.ts";
import { amend } from "../../foundry/cards/amend.ts";
import { isWhole } from "../../foundry/fields.ts";
import { refuse } from "../../foundry/text.ts";
import { rollCardOf } from "../chat/roll-card.ts";
import { TaskCard } from "../chat/task-card.ts";
import { roll2d6 } from "./acting.ts";

/** Dumb luck: a second roll on the same card, for nothing (P17). */
export async function retry({ parent }: ActionCard): Promise<void> {
  const card = rollCardOf(parent);
  if (!card?.mayRetry) return refuse("PUPPETS.card.noRetry");
  await amend(card, {}, [await roll2d6(card.bonuses)]);
}

/** A better approach earns a lower difficulty (P16). */
export async function setDifficulty(card: ActionCard, difficulty: number): Promise<void> {
  if (!isWhole(difficulty)) return refuse("TP.notWhole", { value: String(difficulty) });
  if (card instanceof TaskCard && isGuide()) await amend(card, { difficulty });
}
