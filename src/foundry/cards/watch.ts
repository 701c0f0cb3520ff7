import { catchUpOnFighters } from "../canvas/markers.ts";
import { actionCardOf, isWaiting } from "./action-card.ts";
import { cardIdsOf, forgetCard, indexCard } from "./card-index.ts";
import { type Card, cardOf } from "./card.ts";
import { redrawCard, redrawCards } from "./drawing.ts";
import { noteCard, settleWaitingCards, takeLead } from "./reconciler.ts";
import { RequestCard } from "./request-card.ts";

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
    void redrawCards(({ parent }) => [actionCardOf(parent)].some((card) => card && isWaiting(card)));
  });
  Hooks.on("timePuppets.settingChanged", () => void redrawCards());
  catchUpOnFighters();
  void takeLead();
  // The log may have been drawn before there was an index.
  void redrawCards();
}

function onCard(message: ChatMessage.Implementation, shelve?: (card: Card) => void): void {
  const [any, card] = [cardOf(message), actionCardOf(message)];
  if (any) shelve?.(any);
  void redrawCard(message.id ?? "");
  // Without their request, its answers are shown by themselves.
  if (message.system instanceof RequestCard && shelve === forgetCard) {
    for (const id of cardIdsOf(message.id ?? "")) void redrawCard(id);
  }
  if (!card) return;
  noteCard(card, shelve === forgetCard);
  void settleWaitingCards();
  // Only an actor's newest card has its author's buttons.
  const neighbours = shelve ? cardIdsOf(card.actor.uuid).slice(-2) : [];
  for (const id of neighbours) void redrawCard(id);
  for (const request of [card.request, ...neighbours.map((id) => actionCardOf(game.messages.get(id))?.request)]) {
    void redrawCard(request);
  }
}
