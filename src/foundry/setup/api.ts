/** The buttons and macro functions that amend any card. */
import type { CoreApi } from "../api-types.ts";
import { confirm, retarget, undo } from "../cards/amend.ts";
import { type ActionCard, actionCardOf } from "../data/action-card.ts";
import type { CardButton } from "../data/games.ts";
import { refuse } from "../i18n.ts";
import { ACTORS, MESSAGE, macro } from "./macro.ts";

/** Wraps a function of a card so that it takes the card's ChatMessage, and refuses any other message. */
export function onMessage<Rest extends unknown[]>(
  act: (card: ActionCard, ...rest: Rest) => Promise<void>,
): (message: ChatMessage.Implementation | undefined, ...rest: Rest) => Promise<void> {
  return async (message, ...rest) => {
    const card = actionCardOf(message);
    if (!card) return refuse("TP.card.notAction");
    await act(card, ...rest);
  };
}

export const amendingButtons: Record<string, CardButton> = {
  undo: ({ parent }) => onMessage(undo)(parent),
  retarget: ({ parent }) => onMessage(retarget)(parent),
  confirm: ({ parent }) => onMessage(confirm)(parent),
};

export const amendingApi: CoreApi<FoundryDocuments> = {
  undo: macro(onMessage(undo), [MESSAGE]),
  confirm: macro(onMessage(confirm), [MESSAGE]),
  retarget: macro(onMessage(retarget), [MESSAGE, ACTORS]),
};
