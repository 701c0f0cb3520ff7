/** The documents that a self-check works on. Each bears a flag with its GM's id, by which it is removed. */
import type { AnyObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { actionCardOf, isWaiting } from "../data/action-card.ts";
import { cardOf } from "../data/card.ts";
import type { Posted } from "../documents/post-card.ts";
import { localize } from "../i18n.ts";
import { SYSTEM_ID } from "../system.ts";
import { becomes, present } from "./expect.ts";

const FLAG = `flags.${SYSTEM_ID}.scratch`;

/** Quotes, markup, an accent and another script. */
export const AWKWARD_NAME = `Zoë's "Pin" <b>&amp;</b> 刀`;

export interface Part {
  readonly type: Actor.SubType;
  readonly name?: string;
  readonly system?: AnyObject;
  readonly items?: Item.CreateData[];
}

function marked<Data extends object>(data: Data): Data {
  foundry.utils.setProperty(data, FLAG, game.user.id);
  return data;
}

/** No player owns its actors, and its scene is never viewed, so nobody's map, tracker or targets change. */
export class Scratch {
  private scene: Scene.Implementation | undefined;
  /** What it held when it was closed. A check that ran out of time may go on after that. */
  private closedOn: readonly { readonly uuid: string }[] | undefined;
  private readonly hook = Hooks.on("preCreateChatMessage", (message) => this.hide(message));

  async actor({ name = localize("TP.selfCheck.title"), ...part }: Part): Promise<Actor.Implementation> {
    return this.kept("Actor.create()", await Actor.create(marked({ name, ...part })));
  }

  async folder(): Promise<Folder.Implementation> {
    const data = marked({ name: localize("TP.selfCheck.title"), type: "Item" as const });
    return this.kept("Folder.create()", await Folder.create(data));
  }

  /** The one page of a journal that no player sees. */
  async page(content: string): Promise<JournalEntryPage.Implementation> {
    const name = localize("TP.selfCheck.title");
    const data = marked({ name, pages: [{ name, type: "text" as const, text: { content } }] });
    const journal = await this.kept("JournalEntry.create()", await JournalEntry.create(data));
    return present("page", journal.pages.contents[0]);
  }

  /** The actors of hidden, unlinked tokens of one new actor, a token for each name. */
  async tokens<const Names extends readonly string[]>(
    part: Part,
    ...names: Names
  ): Promise<Record<Names[number], Actor.Implementation>>;
  async tokens(part: Part, ...names: string[]): Promise<Record<string, Actor.Implementation>> {
    const [scene, base] = [await this.stage(), await this.actor(part)];
    const data = names.map((name) => ({ name, actorId: base.id, actorLink: false, hidden: true }));
    const tokens = await scene.createEmbeddedDocuments("Token", data);
    return Object.fromEntries(tokens.map(({ name, actor }) => [name, present("token.actor", actor)]));
  }

  /** A fight of tokens that has begun. It belongs to the scratch scene, and is not the active one. */
  async fight(...fighters: Actor.Implementation[]): Promise<Combat.Implementation> {
    const { id: sceneId } = await this.stage();
    const combat = await this.kept("Combat.create()", await Combat.create(marked({ scene: sceneId, active: false })));
    const data = fighters.map(({ id, token }) => ({ actorId: id, tokenId: token?.id, sceneId, hidden: true }));
    await combat.createEmbeddedDocuments("Combatant", data);
    await combat.update({ round: 1, turn: 0 });
    return combat;
  }

  /** Does something with these dice, and waits until its card is settled. */
  async play(faces: readonly number[], act: () => Promise<Posted>): Promise<ChatMessage.Implementation> {
    const { randomUniform } = CONFIG.Dice;
    const left = [...faces];
    CONFIG.Dice.randomUniform = () => 1 - (present("die", left.shift()) - 0.5) / 6;
    const message = present("card", await act().finally(() => (CONFIG.Dice.randomUniform = randomUniform)));
    await settled(message);
    return message;
  }

  /** Removes its documents now, and lets the check make no more for as long as it runs. */
  async close(check: Promise<unknown>): Promise<void> {
    this.closedOn = holders();
    const swept = sweep();
    void Promise.allSettled([check, swept]).then(() => Hooks.off("preCreateChatMessage", this.hook));
    await swept;
  }

  private async kept<Made extends { delete(): Promise<unknown> }>(what: string, made: Made | undefined): Promise<Made> {
    if (!this.closedOn) return present(what, made);
    await made?.delete();
    throw new Error(localize("TP.selfCheck.late"));
  }

  private async stage(): Promise<Scene.Implementation> {
    const data = { name: localize("TP.selfCheck.title"), active: false, navigation: false };
    this.scene ??= await this.kept("Scene.create()", await Scene.create(marked(data)));
    // A world with no active scene may activate any new one.
    if (this.scene.active) await this.scene.update({ active: false });
    return this.scene;
  }

  /** Others are shown that a private roll was made, unless its actor is hidden. */
  private hide(message: ChatMessage.Implementation): boolean {
    if (!isAbout(message, this.closedOn ?? holders())) return true;
    message.updateSource(marked({ whisper: [game.user.id], sound: null, system: { actor: { hidden: true } } }));
    return !this.closedOn;
  }
}

export async function settled(message: ChatMessage.Implementation): Promise<void> {
  await becomes("card.waiting", () => isWaiting(actionCardOf(message)), false);
}

/** This GM's scratch documents, and those of a GM who has left. One who is online may be in the middle of a run. */
function leftovers<Found extends object>(documents: Iterable<Found>): Found[] {
  return [...documents].filter((document) => {
    const owner = foundry.utils.getProperty(document, FLAG);
    return typeof owner === "string" && (owner === game.user.id || !game.users.get(owner)?.active);
  });
}

/** The scratch documents that a card's actors can belong to. */
function holders(): { readonly uuid: string }[] {
  return leftovers([...game.actors, ...game.scenes]);
}

function isAbout(message: ChatMessage.Implementation, documents: readonly { readonly uuid: string }[]): boolean {
  const parties = [cardOf(message)?.actor, ...(actionCardOf(message)?.targets ?? [])];
  return parties.some((party) => documents.some(({ uuid }) => party?.uuid.startsWith(uuid)));
}

/** Removes all that a run has made, or that one which was cut off has left. A failure spares nothing else. */
export async function sweep(): Promise<void> {
  const [actors, scenes, combats] = [leftovers(game.actors), leftovers(game.scenes), leftovers(game.combats)];
  // A card that another GM's client posted has no flag.
  const cards = game.messages.filter((message) => leftovers([message]).length > 0 || isAbout(message, scenes));
  const ids = (documents: readonly { readonly id: string }[]): string[] => documents.map(({ id }) => id);
  await ChatMessage.deleteDocuments(ids(cards))
    .finally(() => Combat.deleteDocuments(ids(combats)))
    .finally(() => JournalEntry.deleteDocuments(ids(leftovers(game.journal))))
    .finally(() => Folder.deleteDocuments(ids(leftovers(game.folders))))
    .finally(() => Scene.deleteDocuments(ids(scenes)))
    .finally(() => Actor.deleteDocuments(ids(actors)));
}
