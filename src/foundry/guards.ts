/** Checks that open an action. Each tells the user when it fails. */
import { actorRefOf } from "./actor-ref.ts";
import { refuse } from "./i18n.ts";
import { unlinkedTokensOf } from "./presence.ts";

/** Whether this user may act as an actor. If not, they are told. */
export function requireOwner(actor: Actor.Implementation, tell = refuse): boolean {
  if (!actor.isOwner) tell("TP.notYours", { name: actorRefOf(actor).name });
  else if (actor.pack) tell("TP.inCompendium", { name: actor.name });
  return actor.isOwner && !actor.pack;
}

/** Whether an actor may spend a charge. A base actor may not, since all its unlinked tokens would lose it. */
export function requireOwnSupplies(actor: Actor.Implementation, tell = refuse): boolean {
  const isShared = unlinkedTokensOf(actor).length > 0;
  if (isShared) tell("TP.selectToken", { name: actor.name });
  return !isShared;
}

export function requireGM(): boolean {
  if (!game.user.isGM) refuse("TP.onlyGM");
  return game.user.isGM;
}
