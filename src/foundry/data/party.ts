/** Who is on this trip. Requests, rests, new vacations, awards, the forecast and the end of an adventure all ask here. */
import { formatList, localize, refuse } from "../i18n.ts";
import { characterOf } from "./character.ts";
import { gameOf } from "./games.ts";

/** Without henchmen, who are not counted in the party (R35). */
function playableIn(gameId: string): Actor.Implementation[] {
  return game.actors.filter((actor) => {
    const character = characterOf(actor);
    return gameOf(actor)?.id === gameId && character?.playable === true && !character.isFollower;
  });
}

/** Every player owns a ready-made character, by its default ownership. That alone does not make it theirs. */
function isChosenBy(user: User.Implementation, actor: Actor.Implementation): boolean {
  if (user.isGM) return false;
  return user.character === actor || actor.ownership[user.id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
}

function isChosen(actor: Actor.Implementation): boolean {
  return game.users.some((user) => isChosenBy(user, actor));
}

/** The party, and those who are away. Until a player has chosen one, it is all that players own, or else all there are. */
function rosterOf(gameId: string): Actor.Implementation[] {
  const playable = playableIn(gameId);
  const rosters = [playable.filter(isChosen), playable.filter(({ hasPlayerOwner }) => hasPlayerOwner)];
  return rosters.find((roster) => roster.length > 0) ?? playable;
}

/** The characters of one game who are on this trip, alive or not. */
export function partyOf(gameId: string): Actor.Implementation[] {
  return rosterOf(gameId).filter((actor) => !characterOf(actor)?.away);
}

/** Each character, and then those who serve it. */
export function withFollowers(actors: readonly Actor.Implementation[]): Actor.Implementation[] {
  return actors.flatMap((actor) => [actor, ...(characterOf(actor)?.followers ?? [])]);
}

/** The key of the reason why nobody could be found: `otherwise`, unless they are all away. */
export function whyNoParty(gameId: string, otherwise: string): string {
  return rosterOf(gameId).length > 0 && partyOf(gameId).length === 0 ? "TP.party.allAway" : otherwise;
}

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
