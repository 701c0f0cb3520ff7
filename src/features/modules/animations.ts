/** What the module Automated Animations is given. It plays on every screen, so it hears only of what all may see. */
import { type ActorRef, actorFromUuid } from "../../foundry/actor-ref.ts";
import { actionCardOf } from "../../foundry/data/action-card.ts";
import { originalName } from "../../foundry/names.ts";
import { tokenOf } from "../../foundry/presence.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { documentAt } from "../../foundry/uuid.ts";

type Token = foundry.canvas.placeables.Token.Implementation;

interface Animation {
  token: Token | undefined;
  targets: Token[];
  /** The item's untranslated name, since the module picks an animation by English words. */
  extraNames: string[];
}

/** The module adds these, which Foundry's types cannot know of. */
declare global {
  var AutomatedAnimations:
    | { playAnimation(token: Token, item: Item.Implementation, options: Animation): Promise<unknown> }
    | undefined;
}
declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "aa.getRequiredData": (data: { workflow?: unknown }) => void;
    }
  }
}

function shownToken({ uuid, hidden }: ActorRef): Token | undefined {
  const actor = hidden ? undefined : actorFromUuid(uuid);
  return (actor && tokenOf(actor)?.object) ?? undefined;
}

function animationOf(
  message: ChatMessage.Implementation,
): { item: Item.Implementation; animation: Animation } | undefined {
  const [card, uuid] = [actionCardOf(message), message.getFlag(SYSTEM_ID, "itemUuid")];
  const item = uuid && documentAt(uuid);
  if (!card || !(item instanceof CONFIG.Item.documentClass)) return undefined;
  const targets = card.targets.flatMap((target) => shownToken(target) ?? []);
  return { item, animation: { token: shownToken(card.actor), targets, extraNames: [originalName(item)] } };
}

/** Tells the module a card's token and targets. Left alone, it would guess the token, and aim at all the user's targets. */
export function aimAnimation(data: { workflow?: unknown }): void {
  if (data.workflow instanceof CONFIG.ChatMessage.documentClass)
    Object.assign(data, animationOf(data.workflow)?.animation);
}

/** Plays the animation for one attack of a volley. By itself the module would play only one for the whole card. */
export function animate(attack: ChatMessage.Implementation): void {
  const { item, animation } = (globalThis.AutomatedAnimations && animationOf(attack)) ?? {};
  if (item && animation?.token) void globalThis.AutomatedAnimations?.playAnimation(animation.token, item, animation);
}
