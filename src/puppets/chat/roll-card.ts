import { replay } from "../../dice/d6.ts";
import { ActionCard, type ActionSchema, mayAmend } from "../../foundry/cards/action-card.ts";
import { facesOf } from "../../foundry/cards/post.ts";
import { type Flag, type Group, type Text, type Whole, flag, group, signedWhole, text } from "../../foundry/fields.ts";
import { say, signed } from "../../foundry/text.ts";
import { type Rolled, roll } from "../rules/roll.ts";

export type RollSchema = ActionSchema & {
  bonuses: Group<{ skill: Whole; bonus: Whole; modifier: Whole; penalty: Flag }>;
  /** What the user called the sources of the bonuses. */
  names: Group<{ skill: Text; equipment: Text }>;
  approach: Text;
  /** The actor had Dumb luck. */
  lucky: Flag;
  venue: Text;
};

/** A card with a roll of 2d6, and a second where Dumb luck retried it. */
export abstract class RollCard<Schema extends RollSchema = RollSchema> extends ActionCard<Schema> {
  static override defineSchema(): RollSchema {
    return {
      ...super.defineSchema(),
      bonuses: group({ skill: signedWhole(), bonus: signedWhole(), modifier: signedWhole(), penalty: flag(true) }),
      names: group({ skill: text(), equipment: text() }),
      approach: text(),
      lucky: flag(),
      venue: text(),
    };
  }

  abstract get failed(): boolean;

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

  /** For `templates/puppets/roll.hbs`: how the total came about. */
  protected rollView(): object | undefined {
    const [last, first] = this.throws.toReversed();
    if (!last) return undefined;
    const names: Record<string, string | undefined> = this.names;
    return {
      faces: last.faces,
      total: last.total,
      parts: last.reasons.map(({ id, amount }) => ({
        label: names[id] || say(`PUPPETS.reasons.${id}`),
        amount: signed(amount),
      })),
      first: first && say("PUPPETS.card.firstThrow", { total: first.total }),
      approach: this.approach,
      retry: this.mayRetry && mayAmend(rollCardOf(this.parent)),
    };
  }
}

export function rollCardOf(message: ChatMessage.Implementation | undefined): RollCard | undefined {
  const system: unknown = message?.system;
  return system instanceof RollCard ? system : undefined;
}
