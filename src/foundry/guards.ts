/** Checks that open an action. Each tells the user when it fails. */
import { partyOf } from "./cards/party.ts";
import { refuse } from "./text.ts";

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
