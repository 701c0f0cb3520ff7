import { type Flag, type Group, type Text, flag, group, text } from "../fields.ts";
import { combatantOf, tokenOf } from "../fights/presence.ts";

/** Someone on a card, as the players know them: by the token's name and picture, not the actor's. */
export type Party = {
  /** The actor's. Unlinked tokens share an id, but not a UUID. */
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
  readonly hidden: boolean;
};

export type PartyField = Group<{ uuid: Text; name: Text; img: Text; hidden: Flag }>;

export function partyField(): PartyField {
  return group({ uuid: text(), name: text(), img: text(), hidden: flag() });
}

export function partyOf(actor: Actor.Implementation, token = tokenOf(actor)): Party {
  const face = token ?? actor.prototypeToken;
  return {
    uuid: actor.uuid,
    name: face.name || actor.name,
    img: face.texture.src ?? actor.img ?? "",
    hidden: Boolean(token?.hidden || combatantOf(actor)?.hidden),
  };
}

/** Undefined once the actor or its token has been deleted. */
export function actorAt(uuid: string): Actor.Implementation | undefined {
  const found: unknown = uuid ? foundry.utils.fromUuidSync(uuid, { strict: false }) : null;
  return found instanceof CONFIG.Actor.documentClass ? found : undefined;
}

/** Whether this user may know that someone is there. */
export function isSeen({ uuid, hidden }: Party): boolean {
  return !hidden || game.user.isGM || Boolean(actorAt(uuid)?.isOwner);
}
