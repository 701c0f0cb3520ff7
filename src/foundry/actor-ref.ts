import { combatantOf, tokenOf } from "./presence.ts";

/** Someone on a card, as the players know them: by the token's name and picture, not the actor's. */
export type ActorRef = {
  /** The actor's. Unlinked tokens share an id, but not a UUID. */
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
  readonly hidden: boolean;
};

export function actorRefOf(actor: Actor.Implementation, token = tokenOf(actor)): ActorRef {
  const face = token ?? actor.prototypeToken;
  return {
    uuid: actor.uuid,
    name: face.name || actor.name,
    img: face.texture.src ?? actor.img ?? "",
    hidden: Boolean(token?.hidden || combatantOf(actor)?.hidden),
  };
}

/** Undefined once the actor or its token has been deleted. */
export function actorFromUuid(uuid: string): Actor.Implementation | undefined {
  const found: unknown = uuid ? foundry.utils.fromUuidSync(uuid, { strict: false }) : null;
  return found instanceof CONFIG.Actor.documentClass ? found : undefined;
}

/** Whether this user may know that someone is there. */
export function isSeen({ uuid, hidden }: ActorRef): boolean {
  return !hidden || game.user.isGM || Boolean(actorFromUuid(uuid)?.isOwner);
}
