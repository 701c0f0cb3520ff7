/** The GM asks the players' characters for a roll. */
import { readCall } from "./calls.ts";
import { partyOf } from "./cards/party.ts";
import { type Posted, postCard } from "./cards/post.ts";
import { gameOf } from "./games.ts";
import { areActors, isGuide } from "./guards.ts";
import { characterOf } from "./models/character.ts";
import { type Answers, ask } from "./sheets/dialog.ts";
import { type FormField, selectField } from "./sheets/form-fields.ts";
import { refuse, say } from "./text.ts";

/** The characters that players own in one game, or all its playable ones where no player owns any. */
export function playersCharacters(gameId: string): Actor.Implementation[] {
  const playable = game.actors.filter((actor) => gameOf(actor)?.id === gameId && Boolean(characterOf(actor)?.playable));
  const owned = playable.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return owned.length > 0 ? owned : playable;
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
