/** Choosing a character, and leaving one out of the party for a while. */
import { characterOf } from "../../foundry/data/character.ts";
import { gameOf } from "../../foundry/data/games.ts";
import { isChosen, isChosenBy, playableIn, rosterOf } from "../../foundry/data/party.ts";
import { formatList, localize, refuse } from "../../foundry/i18n.ts";

/** For `templates/features/party/party.hbs`: where a character stands with the party, for someone who can change that. */
export interface PartyView {
  readonly listed: boolean;
  readonly away: boolean;
  /** This player may make it their character. */
  readonly free: boolean;
}

export function partyView(actor: Actor.Implementation): PartyView | undefined {
  const gameId = gameOf(actor)?.id ?? "";
  if (!actor.isOwner || !playableIn(gameId).includes(actor)) return undefined;
  const free = !game.user.isGM && !isChosen(actor);
  return { listed: rosterOf(gameId).includes(actor), away: Boolean(characterOf(actor)?.away), free };
}

export async function toggleAway(actor: Actor.Implementation): Promise<void> {
  await actor.update({ system: { away: !characterOf(actor)?.away } });
}

/** Makes a ready-made character this player's. */
export async function chooseCharacter(actor: Actor.Implementation): Promise<void> {
  if (isChosen(actor)) return refuse("TP.party.taken", { name: actor.name });
  await game.user.update({ character: actor.id });
}

/** How to get a character of one of these games, for a player who has none. */
export function adviceOnCharacter(...gameIds: string[]): string | undefined {
  const playable = gameIds.flatMap(playableIn);
  if (game.user.isGM || playable.some((actor) => isChosenBy(game.user, actor))) return undefined;
  const free = playable.filter((actor) => actor.isOwner && !isChosen(actor)).map(({ name }) => name);
  if (free.length > 0) return localize("TP.party.none.choose", { names: formatList(free) });
  return localize(game.user.can("ACTOR_CREATE") ? "TP.party.none.make" : "TP.party.none.ask");
}
