/** The card buttons and macro functions that every game shares. */
import { actorFromUuid, actorRefOf } from "../actor-ref.ts";
import { type ActionCard, actionCardOf } from "../data/action-card.ts";
import { cardOf } from "../data/card.ts";
import type { CardButton } from "../data/games.ts";
import { confirm, retarget, undo } from "../documents/amend-card.ts";
import { addCondition, removeCondition } from "../documents/conditions.ts";
import { showItem, useItem } from "../documents/item-use.ts";
import { RequestCard } from "../enrichers/request-card.ts";
import { answer, askFor, setDifficulty } from "../enrichers/requests.ts";
import { requireActors } from "../guards.ts";
import { refuse } from "../i18n.ts";

/** Makes something that is done to a card into something that a macro does to its message. */
export function onMessage<Rest extends unknown[]>(
  act: (card: ActionCard, ...rest: Rest) => Promise<void>,
): (message: ChatMessage.Implementation | undefined, ...rest: Rest) => Promise<void> {
  return async (message, ...rest) => {
    const card = actionCardOf(message);
    await (card ? act(card, ...rest) : refuse("TP.card.notAction"));
  };
}

export const cardButtons: Record<string, CardButton> = {
  undo: ({ parent }) => onMessage(undo)(parent),
  retarget: ({ parent }) => onMessage(retarget)(parent),
  confirm: ({ parent }) => onMessage(confirm)(parent),
  answer: (card, { data, ask }) => {
    const actor = actorFromUuid(data.key ?? "");
    return actor && card instanceof RequestCard ? answer(card, actor, { ask, tool: data.tool }) : undefined;
  },
  setDifficulty: (card, { data, value }) => setDifficulty(card, Number(value), data.key),
};

export const api = {
  addCondition,
  removeCondition,
  use: useItem,
  show: showItem,
  request: askFor,
  setDifficulty: async (
    message: ChatMessage.Implementation | undefined,
    value: number,
    actor?: Actor.Implementation,
  ) => {
    if (requireActors(actor === undefined ? [] : [actor])) await setDifficulty(cardOf(message), value, actor?.uuid);
  },
  undo: onMessage(undo),
  confirm: onMessage(confirm),
  retarget: onMessage(async (card, actors?: readonly Actor.Implementation[]) => {
    if (requireActors(actors))
      await retarget(
        card,
        actors?.map((actor) => actorRefOf(actor)),
      );
  }),
};
