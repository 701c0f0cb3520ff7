import { replay } from "../../dice/d6.ts";
import { actorFromUuid } from "../../foundry/actor-ref.ts";
import { ActionCard, actionSchema } from "../../foundry/data/action-card.ts";
import type { Change } from "../../foundry/data/change.ts";
import { characterOf } from "../../foundry/data/character.ts";
import {
  arrayField,
  booleanField,
  extendSchema,
  schemaField,
  signedField,
  stringField,
} from "../../foundry/data/fields.ts";
import { facesOf } from "../../foundry/documents/post-card.ts";
import { localize, signed } from "../../foundry/i18n.ts";
import { useUp } from "../../foundry/settlement/conditions.ts";
import { mayAmend } from "../../foundry/settlement/locks.ts";
import { type Rolled, roll } from "../rules/roll.ts";

export const rollSchema = extendSchema(actionSchema, () => ({
  bonuses: schemaField({
    skill: signedField(),
    bonus: signedField(),
    modifier: signedField(),
    conditions: arrayField(schemaField({ id: stringField(), label: stringField(), amount: signedField() })),
    penalty: booleanField(true),
  }),
  /** The ids of the conditions that lasted for this roll alone (P41). */
  used: arrayField(stringField()),
  /** What the user called the sources of the bonuses. */
  names: schemaField({ skill: stringField(), equipment: stringField() }),
  approach: stringField(),
  /** The actor had Dumb luck. */
  lucky: booleanField(),
  venue: stringField(),
}));
export type RollSchema = ReturnType<typeof rollSchema>;

/** For `templates/puppets/roll.hbs`: how the total came about. */
export interface RollView extends Pick<Rolled, "faces" | "total"> {
  readonly parts: { label: string; amount: string }[];
  readonly first: string | undefined;
  readonly approach: string;
  readonly retry: boolean;
}

/** A card with a roll of 2d6, and a second where Dumb luck retried it. */
export abstract class RollCard<Schema extends RollSchema = RollSchema> extends ActionCard<Schema> {
  static override defineSchema = rollSchema;

  abstract get failed(): boolean;

  override get succeeded(): boolean {
    return !this.failed;
  }

  /** The last one stands (P17). */
  get throws(): Rolled[] {
    return this.parent.rolls
      .map(facesOf)
      .flatMap((faces) => (faces.length === 2 ? roll(this.bonuses, replay(faces)) : []));
  }

  /** Below any difficulty and armor on a card that has lost its dice. */
  get total(): number {
    return this.throws.at(-1)?.total ?? Number.MIN_SAFE_INTEGER;
  }

  get mayRetry(): boolean {
    return this.lucky && this.failed && this.parent.rolls.length === 1 && !this.undone;
  }

  /** Part of every verdict. */
  protected get usedUp(): Change[] {
    return useUp(characterOf(actorFromUuid(this.actor.uuid)), this.used);
  }

  protected rollView(): RollView | undefined {
    const [last, first] = this.throws.toReversed();
    if (!last) return undefined;
    const names: Record<string, string | undefined> = this.names;
    return {
      faces: last.faces,
      total: last.total,
      parts: last.reasons.map(({ id, amount, label }) => ({
        label: label || names[id] || localize(`PUPPETS.reasons.${id}`),
        amount: signed(amount),
      })),
      first: first && localize("PUPPETS.card.firstThrow", { total: first.total }),
      approach: this.approach,
      retry: this.mayRetry && mayAmend(rollCardOf(this.parent)),
    };
  }
}

export function rollCardOf(message: ChatMessage.Implementation | undefined): RollCard | undefined {
  const system: unknown = message?.system;
  return system instanceof RollCard ? system : undefined;
}
