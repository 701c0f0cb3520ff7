/** The card buttons and macro functions that every game shares. */
import { readCall } from "./calls.ts";
import { type ActionCard, actionCardOf } from "./cards/action-card.ts";
import { confirm, retarget, undo } from "./cards/amend.ts";
import { actorAt, partyOf } from "./cards/party.ts";
import { RequestCard } from "./cards/request-card.ts";
import type { CardButton } from "./games.ts";
import { areActors } from "./guards.ts";
import { showItem, useItem } from "./item-use.ts";
import { askFor } from "./requests.ts";
import { refuse } from "./text.ts";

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
  answer: (card, press) => {
    const actor = actorAt(press.data.key ?? "");
    if (!actor || !(card instanceof RequestCard)) return undefined;
    const call = readCall(card.command);
    if ("problem" in call) return refuse("TP.problem", call);
    return call.roll?.(actor, { ask: press.ask, request: card.parent.id ?? "", tool: press.data.tool });
  },
};

export const api = {
  use: useItem,
  show: showItem,
  request: askFor,
  undo: onMessage(undo),
  confirm: onMessage(confirm),
  retarget: onMessage(async (card, actors?: readonly Actor.Implementation[]) => {
    if (areActors(actors))
      await retarget(
        card,
        actors?.map((actor) => partyOf(actor)),
      );
  }),
};
