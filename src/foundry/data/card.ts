import { actorRefField, defineSchema, stringField } from "./fields.ts";

export const cardSchema = defineSchema(() => ({
  /** Whose card it is. Blank on a card of the GM's own. */
  actor: actorRefField(),
  title: stringField(),
}));
export type CardSchema = ReturnType<typeof cardSchema>;

/** A chat message that is drawn from its data each time. Nothing is ever read back out of its HTML. */
export abstract class Card<Schema extends CardSchema = CardSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  ChatMessage.Implementation
> {
  static override defineSchema = cardSchema;

  /** The name of a template. */
  abstract get template(): string;

  /** What the template shows to this user. */
  abstract view(): object | Promise<object>;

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
