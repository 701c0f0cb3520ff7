/**
 * The harm that a card's condition dealt before the card was undone or retargeted. That harm is on cards of its own, which
 * still stand, so the card says so and offers to undo them too.
 */
import { uniq } from "es-toolkit";
import type { Condition } from "../../dice/conditions.ts";
import { isSeen } from "../../foundry/actor-ref.ts";
import { amend, undo } from "../../foundry/cards/amend.ts";
import { redrawCard } from "../../foundry/cards/draw.ts";
import { actionCardOf } from "../../foundry/data/action-card.ts";
import { type Card, cardOf } from "../../foundry/data/card.ts";
import { conditionName } from "../../foundry/data/condition-item.ts";
import { formatList, localize } from "../../foundry/i18n.ts";
import { activeCardsOf } from "../../foundry/settlement/card-index.ts";
import { mayAmend } from "../../foundry/settlement/locks.ts";
import { TickCard, causeKey, tickTitle } from "./tick-card.ts";

interface Aftermath {
  readonly tick: TickCard;
  /** The tick's conditions that nothing gives any more. */
  readonly conditions: readonly Condition[];
}

/** Whether the card that caused a tick no longer gives that condition. False for a deleted card, since its changes stay. */
function isTakenBack({ card: id, condition }: TickCard["causes"][number], { targets }: TickCard): boolean {
  const changes = actionCardOf(game.messages.get(id))?.changes;
  return (
    changes?.some((made) => made.uuid === targets[0]?.uuid && "give" in made && made.give.id === condition) === false
  );
}

function aftermathOf(card: Card): Aftermath[] {
  return activeCardsOf(causeKey(card.id)).flatMap((tick) => {
    if (!(tick instanceof TickCard) || tick.harm === 0 || !tick.parent.visible) return [];
    const conditions = tick.conditions.filter(({ id }) => {
      const causes = tick.causes.filter(({ condition }) => condition === id);
      return causes.some((cause) => cause.card === card.id) && causes.every((cause) => isTakenBack(cause, tick));
    });
    return conditions.length > 0 ? { tick, conditions } : [];
  });
}

/** The sentence for a card's frame, and the label of its button. */
export function aftermathView(card: Card): { aftermath?: string; undoAftermath?: string | false } {
  const all = aftermathOf(card);
  if (all.length === 0) return {};
  const conditions = formatList(uniq(all.flatMap((each) => each.conditions.map(conditionName))));
  const names = formatList(uniq(all.flatMap(({ tick }) => tick.targets.filter(isSeen).map(({ name }) => name))));
  return {
    aftermath: localize("TP.conditions.aftermath", { conditions, names }),
    undoAftermath: all.some(({ tick }) => mayAmend(tick)) && localize("TP.conditions.undoAftermath"),
  };
}

/**
 * Undoes the ticks that a card's conditions caused. A tick that has other conditions too is amended to deal only
 * theirs.
 */
export async function undoAftermath(card: Card): Promise<void> {
  for (const { tick, conditions: gone } of aftermathOf(card)) {
    const conditions = tick.conditions.filter((condition) => !gone.includes(condition));
    const title = tickTitle(conditions);
    await (conditions.length > 0 ? amend(tick, { conditions, title: title.text }) : undo(tick));
  }
}

export function watchAftermath(): void {
  const redrawCauses = (tick: Card | undefined): void => {
    if (tick instanceof TickCard) for (const { card } of tick.causes) void redrawCard(card);
  };
  const onCard = (message: ChatMessage.Implementation): void => {
    // Where two cards gave the condition, taking back the second changes what the first says too.
    for (const card of [cardOf(message), ...activeCardsOf(causeKey(message.id ?? ""))]) redrawCauses(card);
  };
  Hooks.on("updateChatMessage", onCard);
  Hooks.on("deleteChatMessage", onCard);
}
