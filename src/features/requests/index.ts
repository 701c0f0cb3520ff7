/** The GM asks characters for a roll, and their answers gather in one card. */
import { actorFromUuid } from "../../foundry/actor-ref.ts";
import { redrawCards } from "../../foundry/cards/draw.ts";
import { cardOf } from "../../foundry/data/card.ts";
import type { CardButton } from "../../foundry/data/games.ts";
import { provide } from "../../foundry/data/registry.ts";
import { ACTORS, MESSAGE, actor, integer, macro, text } from "../../foundry/setup/macro.ts";
import type { SharedApi } from "../api-types.ts";
import { RequestCard } from "./request-card.ts";
import { answer, answerForRest, askFor, setDifficulty, watchAnswers } from "./requests.ts";
import * as v from "valibot";

export { askCharacters } from "./dialog.ts";
export { type DifficultyView, requestOf } from "./request-card.ts";
export { askFor } from "./requests.ts";

declare global {
  interface CardModels {
    request: typeof RequestCard;
  }
}

async function setDifficultyOf(
  message: ChatMessage.Implementation,
  value: number,
  only?: Actor.Implementation,
): Promise<void> {
  await setDifficulty(cardOf(message), value, only?.uuid);
}

const api: Pick<SharedApi<FoundryDocuments>, "request" | "setDifficulty"> = {
  request: macro(askFor, [["command", text], ACTORS, ["title", v.optional(text)]]),
  setDifficulty: macro(setDifficultyOf, [MESSAGE, ["difficulty", integer()], ["actor", v.optional(actor)]]),
};

const cardButtons: Record<string, CardButton> = {
  answer: (card, { data, ask }) => {
    const asked = actorFromUuid(data.key ?? "");
    return asked && card instanceof RequestCard ? answer(card, asked, { ask, tool: data.tool }) : undefined;
  },
  answerForRest: (card) => (card instanceof RequestCard ? answerForRest(card) : undefined),
  setDifficulty: (card, { data, value }) => setDifficulty(card, Number(value), data.key),
};

export function register(): void {
  provide({ cards: { request: RequestCard }, cardButtons, api });
  Hooks.once("timePuppets.ready", watchAnswers);
  // A request shows each character's odds.
  Hooks.on("timePuppets.refresh", () => void redrawCards((card) => card instanceof RequestCard));
}
