/** The card buttons and macro functions that every game shares. */
import { DURATIONS } from "../../dice/conditions.ts";
import { FIRES, LEVELS } from "../../dice/forecast/terms.ts";
import { actorFromUuid, actorRefOf } from "../actor-ref.ts";
import type { SharedApi } from "../api-types.ts";
import { balance, forecast } from "../../features/forecast/open.ts";
import type { StudyOptions } from "../../features/forecast/study.ts";
import { openLoot } from "../../features/loot/window.ts";
import { openScrapbook, scrapbook } from "../../features/scrapbook/page.ts";
import { gameIdOf } from "../../features/scrapbook/trip.ts";
import { type ActionCard, actionCardOf } from "../data/action-card.ts";
import { cardOf } from "../data/card.ts";
import type { CardButton } from "../data/games.ts";
import { confirm, retarget, undo } from "../cards/amend.ts";
import { addCondition, removeCondition } from "../../features/conditions/give.ts";
import { allowSearch, give } from "../../features/loot/give.ts";
import { showItem, useItem } from "../../features/items/use.ts";
import { playTurn } from "../../features/squads/play-turn.ts";
import { attackWithAll } from "../../features/squads/volley.ts";
import { RequestCard } from "../../features/requests/request-card.ts";
import { answer, answerForRest, askFor, setDifficulty } from "../../features/requests/requests.ts";
import { localize, refuse } from "../i18n.ts";
import {
  ACTOR,
  ACTORS,
  MESSAGE,
  RECEIVER,
  actor,
  actors,
  boolean,
  integer,
  item,
  macro,
  objectOf,
  oneOf,
  options,
  text,
} from "./macro.ts";
import { isPlainObject } from "es-toolkit";
import * as v from "valibot";

/** Makes something that is done to a card into something that a macro does to its message. */
export function onMessage<Rest extends unknown[]>(
  act: (card: ActionCard, ...rest: Rest) => Promise<void>,
): (message: ChatMessage.Implementation | undefined, ...rest: Rest) => Promise<void> {
  return async (message, ...rest) => {
    const card = actionCardOf(message);
    if (!card) return refuse("TP.card.notAction");
    await act(card, ...rest);
  };
}

export const cardButtons: Record<string, CardButton> = {
  undo: ({ parent }) => onMessage(undo)(parent),
  retarget: ({ parent }) => onMessage(retarget)(parent),
  confirm: ({ parent }) => onMessage(confirm)(parent),
  answer: (card, { data, ask }) => {
    const asked = actorFromUuid(data.key ?? "");
    return asked && card instanceof RequestCard ? answer(card, asked, { ask, tool: data.tool }) : undefined;
  },
  scrapbook: (card) => openScrapbook(gameIdOf(card) ?? "", card.id),
  answerForRest: (card) => (card instanceof RequestCard ? answerForRest(card) : undefined),
  search: (card, { data }) => {
    const foe = actionCardOf(card.parent)?.targets.find(({ uuid }) => uuid === data.key);
    return foe && openLoot(foe, card.skin ?? "");
  },
  setDifficulty: (card, { data, value }) => setDifficulty(card, Number(value), data.key),
};

const CONDITION_DATA = objectOf({
  id: text,
  name: text,
  img: text,
  effects: v.record(text, integer(), () => localize("TP.macro.takes.object")),
  lasts: oneOf(DURATIONS, "TP.conditions.durations"),
  rounds: integer(0),
});
const CONDITION = v.lazy((given) => {
  if (given instanceof Item) return item;
  return isPlainObject(given) ? CONDITION_DATA : text;
});

async function setDifficultyOf(
  message: ChatMessage.Implementation,
  value: number,
  only?: Actor.Implementation,
): Promise<void> {
  await setDifficulty(cardOf(message), value, only?.uuid);
}

async function retargetAt(card: ActionCard, targets?: readonly Actor.Implementation[]): Promise<void> {
  await retarget(
    card,
    targets?.map((target) => actorRefOf(target)),
  );
}

const MAX_FIGHTS = 1_000_000;
const FIGHT = { actors, seed: integer(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) };
const SHARE = v.custom<number>(
  (value) => Number(value) >= 0 && Number(value) <= 1,
  () => localize("TP.macro.takes.share"),
);
const DEADLINESS = v.lazy((given) => (typeof given === "number" ? SHARE : oneOf(LEVELS, "TP.forecast.levels")));

export const api: SharedApi<FoundryDocuments> = {
  forecast: macro((given?: StudyOptions) => forecast(given), [options({ ...FIGHT, fights: integer(1, MAX_FIGHTS) })]),
  balance: macro(balance, [options({ ...FIGHT, deadliness: DEADLINESS, fire: oneOf(FIRES, "TP.forecast.fires") })]),
  addCondition: macro(addCondition, [ACTOR, ["condition", CONDITION], options({ rounds: integer(1) })], false),
  removeCondition: macro(removeCondition, [ACTOR, ["id", text]], false),
  playTurn: macro(() => playTurn(), []),
  attackWithAll: macro(
    attackWithAll,
    [ACTORS, options({ modifier: integer(), approach: text, ask: boolean, weapon: text, targets: actors })],
    [],
  ),
  use: macro(useItem, [["itemUuid", text], options({ ask: boolean })]),
  give: macro(give, [["item", item], ["actor", RECEIVER], options({ quantity: integer(1) })]),
  allowSearch: macro(allowSearch, [ACTOR]),
  show: macro(showItem, [["item", item]]),
  request: macro(askFor, [["command", text], ACTORS, ["title", v.optional(text)]]),
  setDifficulty: macro(setDifficultyOf, [MESSAGE, ["difficulty", integer()], ["actor", v.optional(actor)]]),
  scrapbook: macro(scrapbook, [["message", v.optional(MESSAGE[1])]]),
  undo: macro(onMessage(undo), [MESSAGE]),
  confirm: macro(onMessage(confirm), [MESSAGE]),
  retarget: macro(onMessage(retargetAt), [MESSAGE, ACTORS]),
};
