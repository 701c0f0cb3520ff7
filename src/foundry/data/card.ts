import { idOf } from "../system.ts";
import { actorRefField, defineSchema, stringField } from "./fields.ts";
import { gameOf } from "./games.ts";
import type { Memory } from "./memory.ts";
import { type Words, phrasesField, translate } from "./phrases.ts";

export const cardSchema = defineSchema(() => ({
  /** Whose card it is. Blank on a card of the GM's own. */
  actor: actorRefField(),
  title: stringField(),
  phrases: phrasesField(),
}));
export type CardSchema = ReturnType<typeof cardSchema>;

type Given<Data> = Data extends readonly (infer Entry)[]
  ? readonly Given<Entry>[]
  : Data extends string | number | boolean
    ? Data
    : { readonly [Key in keyof Data]?: Given<Data[Key]> };

/** Any of the fields of a card with this schema, and no others. */
export type CardData<Schema extends CardSchema> = Given<foundry.data.fields.SchemaField.SourceData<Schema>>;

/** `CardData` for a card's type name, such as "attack". */
export type CardDataOf<Type extends keyof CardModels> = Given<InstanceType<CardModels[Type]>["_source"]>;

/** Each kind of card narrows this to what its own template shows. */
export type CardView = object;

/** A chat message that is drawn from its data each time. Nothing is ever read back out of its HTML. */
export abstract class Card<Schema extends CardSchema = CardSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  ChatMessage.Implementation
> {
  static override defineSchema = cardSchema;

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.title = this.translate(this._source.title);
  }

  /** Puts text that the card stores into this user's language, if it is an interface string. */
  translate(text: string): string {
    return translate(this.phrases, text);
  }

  /** The card's title in a form that another card can store and translate. */
  get titleWords(): Words {
    const { title } = this._source;
    return this.phrases.find(({ text }) => text === title) ?? title;
  }

  /** The title to draw on `card`, which is this card or one that it gathers. */
  titleFor(card: Card): string {
    return card.title;
  }

  /** The id of its ChatMessage. */
  get id(): string {
    return idOf(this.parent);
  }

  /** When it was created, by the server's clock. */
  get postedAt(): number {
    return this.parent._stats.createdTime ?? 0;
  }

  /** The path of its body's template, under `templates/` and without `.hbs`. */
  abstract get template(): string;

  /** What the template shows to this user. */
  view(): CardView | Promise<CardView> {
    return {};
  }

  /** What the card says to this user beyond its title and dice, as lines of plain text for the exported log. */
  summary(): string[] {
    return [];
  }

  /** What the card gives the scrapbook. Secret and undone cards need no care here, since the scrapbook leaves them out. */
  memories(): Memory[] {
    return [];
  }

  /** Whether it shows another card inside itself, as a request does its answers. */
  gathers(_card: Card): boolean {
    return false;
  }

  /** The keys that `cardIdsOf` finds it by. */
  get indexKeys(): string[] {
    return [];
  }

  /** The id of the game whose skin it wears, where that is not the game that registered its type. */
  get skin(): string | undefined {
    return undefined;
  }
}

export function cardOf(message: ChatMessage.Implementation | undefined): Card | undefined {
  const system: unknown = message?.system;
  return system instanceof Card ? system : undefined;
}

/** The id of the game that a card belongs to. Blank for one that belongs to neither. */
export function gameIdOf(card: Card): string {
  return card.skin ?? gameOf(card.parent)?.id ?? "";
}

/** One line of a card's summary, without the parts that it lacks. */
export function summaryLine(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
