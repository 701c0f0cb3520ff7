import type { AnyObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import type { ActorRef } from "../actor-ref.ts";
import { currentTargets } from "../combat/targets.ts";
import type { ActionCard } from "../data/action-card.ts";
import { gameOf } from "../data/games.ts";
import { refuse } from "../i18n.ts";
import { mayAmend } from "../settlement/card-index.ts";

export type Amendment = AnyObject & { readonly targets?: readonly ActorRef[] };

/** Makes a new revision of a card, for the reconciler to settle. Undo is final. */
export async function amend(card: ActionCard, fields: Amendment, rolls: readonly Roll[] = []): Promise<void> {
  if (card.undone) return refuse("TP.card.undone");
  if (!mayAmend(card)) return refuse("TP.card.tooOld");
  // A GM may have left between changing a document and settling the card, so note all that it could have changed.
  const reached = [...(card.judge?.().changes ?? []), ...card.targets, ...(fields.targets ?? [])];
  const revision = foundry.utils.randomID();
  const reach = { [revision]: [...new Set(reached.map(({ uuid }) => uuid))] };
  await card.parent.update({
    system: { confirmed: game.user.isGM, ...fields, reach, revision },
    ...(rolls.length > 0 && { rolls: [...card.parent.rolls, ...rolls].map((roll) => JSON.stringify(roll)) }),
  });
}

export async function undo(card: ActionCard): Promise<void> {
  await amend(card, { undone: true });
}

export async function confirm(card: ActionCard): Promise<void> {
  await (game.user.isGM ? amend(card, {}) : refuse("TP.onlyGM"));
}

/** Aims the same roll at other targets. */
export async function retarget(card: ActionCard, targets: readonly ActorRef[] = currentTargets()): Promise<void> {
  if (card.mostTargets === 0) return refuse("TP.targets.untargeted");
  if (targets.length === 0) return refuse("TP.targets.none");
  if (targets.length > card.mostTargets) return refuse("TP.targets.one", { count: targets.length });
  await (gameOf(card.parent)?.retarget?.(card, targets) ?? amend(card, { targets }));
}
