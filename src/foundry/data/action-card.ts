import { actorFromUuid } from "../actor-ref.ts";
import type { Traveller } from "./trip.ts";
import type { refuse } from "../i18n.ts";
import { Card, type CardData, cardSchema } from "./card.ts";
import type { Change, Reader } from "./change.ts";
import type { FightSnapshot } from "./clock.ts";
import {
  actorRefField,
  arrayField,
  booleanField,
  choiceField,
  extendSchema,
  integerField,
  objectField,
  schemaField,
  signedField,
  stringField,
} from "./fields.ts";
import { modelFromUuid } from "./history.ts";
import type { AttackLine } from "./roll-line.ts";

export const FIRST_REVISION = "first";
/** Of a card that is posted as settled, since its dice change nothing. */
export const IDLE_REVISION = "idle";

/**
 * `lapsed`: it was locked before its revision could be settled, so nothing changed. `refused`: it does not count.
 * `kept`: what it moved was used or passed on before its undo could be settled.
 */
const STATUSES = ["done", "unconfirmed", "lapsed", "refused", "kept"] as const;
export type Status = (typeof STATUSES)[number];

export const actionSchema = extendSchema(cardSchema, () => ({
  targets: arrayField(actorRefField()),
  /** Its `turnKey`: the combat, round and combatant. Blank outside a fight. */
  turn: stringField(),
  /** The ids of the token's moves when the card was posted, which tell the moves before it from those after. */
  afterMoves: arrayField(stringField()),
  /** How far each fight had come when it was posted or last amended. A condition that it gives is timed from then. */
  moments: arrayField(objectField<FightSnapshot>()),
  actions: integerField(),
  /** The ids of the limits that it went over, such as "outOfTurn". Each is a string under the game's `marks`. */
  marks: arrayField(stringField()),
  /** The id of the request that it answers. */
  request: stringField(),
  /** What modules added to its roll. */
  modifiers: arrayField(schemaField({ label: stringField(), amount: signedField() })),

  /** New with each amendment. Random, so that two amendments in one instant cannot look like one. */
  revision: stringField(FIRST_REVISION),
  undone: booleanField(),
  confirmed: booleanField(),
  /** The UUIDs of all that it has been aimed at. Kept by revision, since two lists written at once would leave only one. */
  reach: objectField<Record<string, string[]>>(),

  /** The revision that the fields below, which only a settlement writes, are for. */
  settled: stringField(),
  status: choiceField(STATUSES, "done"),
  changes: arrayField(objectField<Change>()),
}));
export type ActionSchema = ReturnType<typeof actionSchema>;

/** What the rules make of a card, given the world as it was without it. */
export interface Judgement<Schema extends ActionSchema> {
  readonly changes: readonly Change[];
  /** Fields of the card to write with the settlement. */
  readonly outcome?: CardData<Schema>;
}

/** All that building an action may ask of the world. A squad's turn has a context of its own; all else uses `LIVE`. */
export interface ActionContext {
  readonly read: Reader;
  /** The actions made so far that are not on a saved card yet. They count against their actors' turns. */
  readonly drafts: readonly ActionCard[];
  /** Tells the user why an action cannot be made. */
  readonly refuse: typeof refuse;
}

/** The record of something that an actor did. `settlement/queue.ts` tells how it comes to change the world. */
export abstract class ActionCard<Schema extends ActionSchema = ActionSchema> extends Card<Schema> {
  static override defineSchema = actionSchema;

  /** Reads the world and writes nothing. A card that never changes the world has none, and needs no GM. */
  judge?(read: Reader): Judgement<ActionSchema>;

  /** Its lines on a volley card. Only an attack has this method, so only attacks can be part of one. */
  attackLines?(): AttackLine[];

  /** Only on a volley card: those of its attacks that have this `turnKey`. */
  partsIn?(turn: string): ActionCard[];

  /** Makes a document that `judge` needs and only a GM can make. It must do nothing a second time. */
  prepare?(): Promise<void>;

  /** What a GM does once the changes are made, to something that has no history. It must do nothing a second time. */
  conclude?(judgement: Judgement<ActionSchema>): Promise<void>;

  /** Only a kind of card that ends trips has this: who went on the trip, going by a judgement. Nobody, if it ends none. */
  travellers?(judgement: Judgement<ActionSchema>): readonly Traveller[];

  /** Whether it waits for a GM to settle it. */
  get needsSettling(): boolean {
    return this.judge !== undefined;
  }

  /** When it was last written, by the server's clock. For a card that waits, that is when it was posted or amended. */
  get amendedAt(): number {
    return this.parent._stats.modifiedTime ?? this.postedAt;
  }

  /** The UUIDs of all that any of its revisions may have changed, along with their items. */
  get affected(): Set<string> {
    const named = [this.actor, ...this.targets].map(({ uuid }) => uuid);
    return new Set([...named, ...Object.values(this.reach).flat()]);
  }

  /** Whether its author could change an actor or item by hand. A card that anyone may post checks this of all that it names. */
  authorOwns(uuid: string): boolean {
    const { author } = this.parent;
    return Boolean(author && modelFromUuid(uuid)?.parent.testUserPermission(author, "OWNER"));
  }

  override get indexKeys(): string[] {
    return [this.actor.uuid, this.turn, this.request].filter(Boolean);
  }

  /** Whether its roll did what it was meant to. */
  get succeeded(): boolean {
    return false;
  }

  /** How many targets "Retarget" may give it. */
  get maxTargets(): number {
    return 0;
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
  return author.isGM || Boolean(actorFromUuid(card.actor.uuid)?.testUserPermission(author, "OWNER"));
}

export function isWaiting(card: ActionCard | undefined): boolean {
  return card?.needsSettling === true && card.revision !== card.settled;
}
