import { actionCardOf, isWaiting } from "../data/action-card.ts";
import { type Card, cardOf } from "../data/card.ts";
import { redrawCard, redrawCards } from "../documents/render-card.ts";
import { RequestCard } from "../enrichers/request-card.ts";
import { cardIdsOf, forgetCard, indexCard } from "../settlement/card-index.ts";
import { catchUpOnFighters } from "../settlement/markers.ts";
import { noteCard, settleWaitingCards, takeLead } from "../settlement/queue.ts";

/** Keeps the index, the reconciler and the cards on show in step with the log. */
export function watchCards(): void {
  for (const message of game.messages) {
    const [card, action] = [cardOf(message), actionCardOf(message)];
    if (card) indexCard(card);
    if (action) noteCard(action);
  }
  Hooks.on("createChatMessage", (message) => onCard(message, indexCard));
  Hooks.on("updateChatMessage", (message) => onCard(message));
  Hooks.on("deleteChatMessage", (message) => onCard(message, forgetCard));
  Hooks.on("userConnected", () => {
    catchUpOnFighters();
    void settleWaitingCards();
    void redrawCards(({ parent }) => isWaiting(actionCardOf(parent)));
  });
  Hooks.on("timePuppets.settingChanged", () => void redrawCards());
  void takeLead();
  // The log may have been drawn before there was an index.
  void redrawCards();
}

function onCard(message: ChatMessage.Implementation, shelve?: (card: Card) => void): void {
  const [card, action] = [cardOf(message), actionCardOf(message)];
  if (!card) return;
  shelve?.(card);
  if (action) {
    noteCard(action, shelve === forgetCard);
    void settleWaitingCards();
  }
  const affected = [message.id ?? "", ...(shelve ? neighboursOf(card) : [])];
  // An answer is drawn inside its request too.
  const requests = affected.map((id) => actionCardOf(game.messages.get(id))?.request);
  for (const id of new Set([...affected, action?.request, ...requests])) void redrawCard(id);
}

/** The cards that look different once this one has come or gone. */
function neighboursOf(card: Card): readonly string[] {
  // Without their request, its answers are shown by themselves.
  if (card instanceof RequestCard) return cardIdsOf(card.parent.id ?? "");
  // Only an actor's newest card has its author's buttons, and a GM has them on all.
  const newest = game.user.isGM ? [] : cardIdsOf(card.actor.uuid).slice(-2);
  return newest.filter((id) => game.messages.get(id)?.isAuthor);
}
