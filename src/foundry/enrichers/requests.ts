/** The GM asks the players' characters for a roll. */
import { actorRefOf } from "../actor-ref.ts";
import { characterOf } from "../data/character.ts";
import { gameOf } from "../data/games.ts";
import { type Posted, postCard } from "../documents/post-card.ts";
import { requireActors, requireGM } from "../guards.ts";
import { refuse } from "../i18n.ts";
import { parseCommand } from "./commands.ts";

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
  if (!requireGM() || !requireActors(actors)) return undefined;
  const call = parseCommand(String(command));
  if ("problem" in call) return refuse("TP.problem", call);
  if (!call.roll) return refuse("TP.request.noRoll", { label: call.label });
  const asked = actors ?? playersCharacters(call.game).filter((actor) => !characterOf(actor)?.isOut);
  if (asked.length === 0) return refuse("TP.request.nobody");
  const pinned = call.pinned ? call.pinned() : command;
  if (!pinned) return undefined;
  return postCard({
    type: "request",
    title: title || call.label,
    system: { command: pinned, asked: asked.map((actor) => actorRefOf(actor)) },
  });
}
