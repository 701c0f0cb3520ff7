import { type ActorRef, actorFromUuid, actorRefOf } from "../actor-ref.ts";
import type { ActionType, RollModifier } from "../api-types.ts";
import { turnStamp } from "../combat/turn-record.ts";
import type { CardDataOf } from "../data/card.ts";
import { snapshotFights } from "../data/clock.ts";
import { gameNamed, gameOf, games } from "../data/games.ts";
import { type Phrase, type Words, phrasesIn, stockPhrasesIn, textOf } from "../data/phrases.ts";
import { combatantOf, tokenOf } from "../presence.ts";
import { SYSTEM_ID } from "../system.ts";
import { applyRollMode, rollsBlind } from "../version.ts";
import { type Particulars, preAction } from "./pre-action.ts";

export interface CardOptions<Type extends keyof CardModels> {
  readonly type: Type;
  readonly actor?: Actor.Implementation | undefined;
  /** In place of the actor's, where the card speaks for a squad. */
  readonly name?: Words;
  readonly title: Words;
  /** Any other interface strings in `title` or `system`, apart from the game's stock names. */
  readonly phrases?: readonly Phrase[];
  readonly rolls?: readonly Roll[];
  readonly system?: NoInfer<CardDataOf<Type>>;
  readonly forGMs?: boolean;
  /** It is to be part of a volley card, so its message is not saved. */
  readonly isDraft?: boolean;
  /** The item that is used. */
  readonly item?: Item.Implementation | undefined;
}

/** The part of a card that comes of its dice. */
export type Rolled<Type extends keyof CardModels> = Pick<CardOptions<Type>, "rolls" | "system">;

export interface ActionOptions<Type extends ActionType> extends Omit<CardOptions<Type>, "rolls" | "isDraft"> {
  /** What modules are told of it, beyond what is on the card. */
  readonly about?: Particulars;
  /** Rolls its dice, with what modules add. Resolves to undefined if it has been refused. */
  readonly roll?: ((modifiers: readonly RollModifier[]) => Promise<NoInfer<Rolled<Type>> | undefined>) | undefined;
}

export type Posted = ChatMessage.Implementation | undefined;

export async function rollDice(formula: string): Promise<Roll> {
  return new Roll(formula).evaluate({ allowInteractive: !rollsBlind() });
}

export function facesOf(roll: Roll | undefined): number[] {
  return roll?.dice.flatMap(({ results }) => results.map(({ result }) => result)) ?? [];
}

/** Foundry would draw its own dice on a message with no content, and starts the exported text with it. */
export function contentOf(title: string, rolls: readonly Roll[] = []): string {
  return `<p>${foundry.utils.escapeHTML([title, ...rolls.map(({ total }) => total)].join(" · "))}</p>`;
}

/** The UUIDs of the actors whose next action is to be part of a volley card. */
const drafting = new Set<string>();

/** The card that `act` would have posted for an actor, in a message that is not saved. */
export async function unposted({ uuid }: Actor.Implementation, act: () => Promise<Posted>): Promise<Posted> {
  drafting.add(uuid);
  return act().finally(() => drafting.delete(uuid));
}

/** Posts a card. One with dice follows the user's roll mode, and a hidden token's is for the GMs alone. */
export async function postCard<Type extends keyof CardModels>(options: CardOptions<Type>): Promise<Posted> {
  const { type, actor, name = "", rolls = [], forGMs, isDraft } = options;
  const title = textOf(options.title);
  const system: unknown = options.system;
  const ref = actor && { ...actorRefOf(actor), ...(name && { name: textOf(name) }) };
  const token = actor && tokenOf(actor);
  const stock = stockPhrasesIn(actor ? [gameOf(actor) ?? []].flat() : games, [title, system]);
  const phrases = [...phrasesIn(options.title, name), ...(options.phrases ?? []), ...stock];
  const data: ChatMessage.CreateData = {
    type,
    speaker: ref && { scene: token?.parent?.id, token: token?.id, actor: actor.id, alias: ref.name },
    content: contentOf(title, rolls),
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    system: { ...Object(system), title, phrases, actor: ref, moments: isDraft ? [] : snapshotFights() },
  };
  const used = options.item && { flags: { [SYSTEM_ID]: { itemUuid: options.item.uuid } } };
  if (isDraft) return new CONFIG.ChatMessage.documentClass({ ...data, ...used, _id: foundry.utils.randomID() });
  if (rolls.length > 0) {
    data.sound = CONFIG.sounds.dice;
    applyRollMode(data);
  }
  if ((forGMs || ref?.hidden) && !foundry.utils.getProperty(data, "whisper.length")) {
    data.whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  }
  // An animation plays on every screen.
  return ChatMessage.create(foundry.utils.getProperty(data, "whisper.length") ? data : { ...data, ...used });
}

/** Rolls and posts something that a user does, unless a module cancels it. */
export async function postIfAllowed<Type extends ActionType>(options: ActionOptions<Type>): Promise<Posted> {
  const { type, actor, item, about, roll } = options;
  const title = textOf(options.title);
  const known: { game?: string; targets?: ActorRef[]; request?: string } = Object(options.system);
  const { targets, request } = known;
  const whose =
    gameOf({ type }) ?? gameNamed(known.game) ?? gameOf(actorFromUuid(targets?.[0]?.uuid ?? "") ?? { type });
  // Claimed before the hook, so that what a listener has the same actor do is posted as usual.
  const isDraft = actor !== undefined && drafting.delete(actor.uuid);
  const takesModifiers = roll !== undefined;
  const modifiers = preAction({
    game: whose?.id ?? "",
    type,
    title,
    actor,
    item,
    targets,
    request,
    takesModifiers,
    ...about,
  });
  if (!modifiers) return undefined;
  if (!roll) return postCard({ ...options, isDraft });
  const rolled = await roll(modifiers);
  if (!rolled) return undefined;
  const system = Object.assign({ modifiers }, known, rolled.system);
  return postCard({ ...options, isDraft, rolls: rolled.rolls, system });
}

/** The same for something that an actor does in its turn, with which it is stamped if the actor is in a fight. */
export async function postAction<Type extends ActionType>(
  options: ActionOptions<Type> & { readonly actor: Actor.Implementation },
): Promise<Posted> {
  return postIfAllowed({ ...options, system: Object.assign(turnStamp(combatantOf(options.actor)), options.system) });
}

/** `[[1d6]]` or `[[1d6[fire]]]`, but not a button such as `[[/r 1d6]]`. */
const INLINE_ROLL = /\[\[(?!\s*\/)((?:[^[\]]|\[[^[\]]*\])+)\]\]/g;

/** Puts the total in place of each inline roll's formula, for text on a card. Enriching would roll anew at each drawing. */
export async function rollInlineRolls(html: string): Promise<string> {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const texts = body.ownerDocument.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    for (const [source, formula = ""] of String(text.nodeValue).matchAll(INLINE_ROLL)) {
      // What is no formula stays as it was typed.
      const roll = await rollDice(formula).catch(() => undefined);
      if (roll) text.nodeValue = String(text.nodeValue).replace(source, `[[${roll.total}]]`);
    }
  }
  return body.innerHTML;
}
