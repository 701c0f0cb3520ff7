/** Who is on this trip. Requests, rests, new vacations, awards, the forecast and the end of an adventure all ask here. */
import { characterOf } from "./character.ts";
import { gameOf } from "./games.ts";

/** Without henchmen, who are not counted in the party (R35). */
export function playableIn(gameId: string): Actor.Implementation[] {
  return game.actors.filter((actor) => {
    const character = characterOf(actor);
    return gameOf(actor)?.id === gameId && character?.playable === true && !character.isFollower;
  });
}

/** Every player owns a ready-made character, by its default ownership. That alone does not make it theirs. */
export function isChosenBy(user: User.Implementation, actor: Actor.Implementation): boolean {
  if (user.isGM) return false;
  return user.character === actor || actor.ownership[user.id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
}

export function isChosen(actor: Actor.Implementation): boolean {
  return game.users.some((user) => isChosenBy(user, actor));
}

/** The party, and those who are away. Until a player has chosen one, it is all that players own, or else all there are. */
export function rosterOf(gameId: string): Actor.Implementation[] {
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
