import type { AnyObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { type Choice, type Flag, type List, type Plain, type Text, type Whole } from "../fields.ts";
import { choice, flag, list, plain, text, whole } from "../fields.ts";
import type { Change } from "../models/ledger.ts";
import { refuse } from "../text.ts";
import { cardIdsOf } from "./card-index.ts";
import { Card, type CardSchema, cardOf } from "./card.ts";
import { type PartyField, actorAt, partyField } from "./party.ts";

/** `lapsed`: a document no longer holds the card's receipt, so its numbers were left alone. */
const STATUSES = ["done", "unconfirmed", "lapsed", "refused"] as const;
export type Status = (typeof STATUSES)[number];

export type ActionSchema = CardSchema & {
  targets: List<PartyField>;
  /** The combat, round and combatant, or blank outside a fight. */
  turn: Text;
  /** The ids of the token's drags so far, which place the card among them. */
  afterMoves: List<Text>;
  actions: Whole;
  /** The limits that it went over. */
  marks: List<Text>;
  /** The id of the request that it answers. */
  request: Text;

  /** New with each amendment. Random, so that two amendments in one instant cannot look like one. */
  revision: Text;
  undone: Flag;
  confirmed: Flag;
  /** The UUIDs of all that it has been aimed at. Kept by revision, since two lists written at once would leave only one. */
  reach: Plain<Record<string, string[]>>;

  /** The revision that the fields below, which only the reconciler writes, are for. */
  settled: Text;
  status: Choice<Status>;
  changes: List<Plain<Change>>;
};

/** What the rules make of a card, given the world as it was without it. */
export interface Verdict {
  readonly changes: readonly Change[];
  /** Fields of the card to write with the settlement. */
  readonly outcome?: AnyObject;
}

/** The record of something that an actor did. `reconciler.ts` tells how it comes to change the world. */
export abstract class ActionCard<Schema extends ActionSchema = ActionSchema> extends Card<Schema> {
  static override defineSchema(): ActionSchema {
    return {
      ...super.defineSchema(),
      targets: list(partyField()),
      turn: text(),
      afterMoves: list(text()),
      actions: whole(),
      marks: list(text()),
      request: text(),
      revision: text("first"),
      undone: flag(),
      confirmed: flag(),
      reach: plain(),
      settled: text(),
      status: choice(STATUSES, "done"),
      changes: list(plain()),
    };
  }

  /** Reads the world and writes nothing. A card that never changes the world has none, and needs no GM. */
  judge?(): Verdict;

  override get shelves(): string[] {
    return [this.actor.uuid, this.turn, this.request].filter(Boolean);
  }

  /** How many targets "Retarget" may give it. */
  get mostTargets(): number {
    return 0;
  }

  protected override async _preUpdate(...args: Parameters<Card<Schema>["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes] = args;
    if (!("system" in changes || "rolls" in changes) || mayAmend(actionCardOf(this.parent))) return undefined;
    refuse("TP.card.tooOld");
    return false;
  }
}

export function actionCardOf(message: ChatMessage.Implementation | undefined): ActionCard | undefined {
  const system: unknown = message?.system;
  return system instanceof ActionCard ? system : undefined;
}

/** A card counts only if its author owns its actor. */
export function counts(card: Card | undefined): boolean {
  const author = card?.parent.author;
  if (!author) return false;
  return author.isGM || Boolean(actorAt(card.actor.uuid)?.testUserPermission(author, "OWNER"));
}

/** The cards under a key of the index, oldest first, whoever posted them. */
export function allCardsOf(key: string): Card[] {
  return cardIdsOf(key).flatMap((id) => cardOf(game.messages.get(id)) ?? []);
}

/** The same, without any that another player made up. */
export function cardsOf(key: string): Card[] {
  return allCardsOf(key).filter(counts);
}

/** Those of them that record an action which has not been undone. */
export function standingCardsOf(key: string): ActionCard[] {
  return cardsOf(key)
    .flatMap(({ parent }) => actionCardOf(parent) ?? [])
    .filter(({ undone }) => !undone);
}

export function isWaiting(card: ActionCard | undefined): boolean {
  return card?.judge !== undefined && card.revision !== card.settled;
}

/** Of the cards that count, so that one made up by another player takes nothing away. */
function isNewest({ actor, parent }: ActionCard): boolean {
  return cardIdsOf(actor.uuid).findLast((id) => counts(actionCardOf(game.messages.get(id)))) === parent.id;
}

/** A GM may amend any card, and an author their actor's newest. */
export function mayAmend(card: ActionCard | undefined): boolean {
  return game.user.isGM || (card !== undefined && card.parent.isAuthor && counts(card) && isNewest(card));
}
