/** What players and GMs do in the same way in every game. */
import { type ActionCard, actionCardOf } from "./cards/action-card.ts";
import { confirm, retarget, undo } from "./cards/amend.ts";
import { actorAt, partyOf } from "./cards/party.ts";
import { type Posted, postCard } from "./cards/post.ts";
import { RequestCard } from "./cards/request-card.ts";
import { type CardButton, gameOf } from "./games.ts";
import { readCall } from "./inline-rolls.ts";
import { characterOf } from "./models/character.ts";
import { itemModelOf } from "./models/item.ts";
import { type Answers, ask } from "./sheets/dialog.ts";
import { type FormField, selectField } from "./sheets/form-fields.ts";
import { refuse, say } from "./text.ts";

/** The characters that players own in one game, or all its playable ones where no player owns any. */
export function playersCharacters(gameId: string): Actor.Implementation[] {
  const playable = game.actors.filter((actor) => gameOf(actor)?.id === gameId && Boolean(characterOf(actor)?.playable));
  const owned = playable.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return owned.length > 0 ? owned : playable;
}

/** Whether this user may act as an actor. If not, they are told. */
export function mayActAs(actor: Actor.Implementation): boolean {
  if (!actor.isOwner) refuse("TP.notYours", { name: partyOf(actor).name });
  else if (actor.pack) refuse("TP.inCompendium", { name: actor.name });
  return actor.isOwner && !actor.pack;
}

export function isGuide(): boolean {
  if (!game.user.isGM) refuse("TP.onlyGM");
  return game.user.isGM;
}

/** Whether what a macro gave is a list of actors, and not of tokens or names. If not, the user is told. */
export function areActors(given: unknown = []): boolean {
  const fit = Array.isArray(given) && given.every((each) => each instanceof Actor);
  if (!fit) refuse("TP.notActors");
  return fit;
}

/** Asks characters, by default all the players', for the roll that an inline command names. */
export async function askFor(
  command: string,
  actors?: readonly Actor.Implementation[],
  title?: string,
): Promise<Posted> {
  if (!isGuide() || !areActors(actors)) return undefined;
  const call = readCall(String(command));
  if ("problem" in call) return refuse("TP.problem", call);
  if (!call.roll) return refuse("TP.request.noRoll", { label: call.label });
  const asked = actors ?? playersCharacters(call.game).filter((actor) => !characterOf(actor)?.isOut);
  if (asked.length === 0) return refuse("TP.request.nobody");
  const pinned = call.pinned ? call.pinned() : command;
  if (!pinned) return undefined;
  return postCard({
    type: "request",
    title: title || call.label,
    system: { command: pinned, asked: asked.map((actor) => partyOf(actor)) },
  });
}

/** The dialog for a request. A game gives the fields that make its command. */
export async function askCharacters(
  gameId: string,
  fields: readonly FormField[],
  commandOf: (answers: Answers) => string,
): Promise<Posted> {
  const characters = playersCharacters(gameId);
  const options = [
    { value: "", label: say("TP.request.everyone") },
    ...characters.map(({ uuid, name }) => ({ value: uuid, label: name })),
  ];
  const who = selectField("who", "TP.request.who", "", options);
  const answers = await ask({
    skin: gameId,
    title: say("TP.request.title"),
    submit: "TP.request.submit",
    fields: [...fields, who],
  });
  return (
    answers &&
    askFor(commandOf(answers), answers.who ? characters.filter(({ uuid }) => uuid === answers.who) : undefined)
  );
}

export async function showItem(item: Item.Implementation): Promise<Posted> {
  const system = item instanceof Item && itemModelOf(item);
  if (!system) return refuse("TP.notItem");
  const text = new DOMParser().parseFromString(system.notes, "text/html").body;
  for (const secret of text.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  const shown = { game: gameOf(item)?.id, img: item.img, facts: system.facts, notes: text.innerHTML };
  return postCard({ type: "item", actor: item.actor ?? undefined, title: item.name, system: shown });
}

/** Uses an item, by its UUID, as its button on the sheet would. */
export async function useItem(uuid: string, options: { ask?: boolean } = {}): Promise<unknown> {
  const item: unknown = await foundry.utils.fromUuid(String(uuid));
  return item instanceof CONFIG.Item.documentClass
    ? gameOf(item)?.useItem(item, options.ask ?? false)
    : refuse("TP.hotbar.gone");
}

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
    return (
      actor &&
      card instanceof RequestCard &&
      card.call?.roll?.(actor, { ask: press.ask, request: card.parent.id ?? "", tool: press.data.tool })
    );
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
