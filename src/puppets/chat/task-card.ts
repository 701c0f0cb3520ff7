import { requestOf } from "../../features/requests/index.ts";
import type { Judgement } from "../../foundry/data/action-card.ts";
import { summaryLine } from "../../foundry/data/card.ts";
import { extendSchema, signedField } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { MAX_INTEGER } from "../../foundry/limits.ts";
import { mayAmend } from "../../foundry/settlement/locks.ts";
import { DIFFICULTIES, succeeds } from "../rules/task.ts";
import { RollCard, type RollView, rollSchema } from "./roll-card.ts";

const schema = extendSchema(rollSchema, () => ({ difficulty: signedField(DIFFICULTIES.routine) }));

/** A task changes nothing in the world, so it needs no GM, unless it uses up a condition. */
export class TaskCard extends RollCard<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get template(): string {
    return "puppets/roll";
  }

  get failed(): boolean {
    return !succeeds(this.total, this.difficulty);
  }

  override get needsSettling(): boolean {
    return this.used.length > 0;
  }

  override judge(): Judgement<ReturnType<typeof schema>> {
    return { changes: this.usedUp };
  }

  private get words(): { terms: string; result: string } {
    return {
      terms: localize("PUPPETS.card.against", { difficulty: difficultyName(this.difficulty) }),
      result: localize(`PUPPETS.card.${this.failed ? "failure" : "success"}`),
    };
  }

  override summary(): string[] {
    const { terms, result } = this.words;
    return [this.approach, summaryLine(terms, result)];
  }

  override view(): RollView {
    const { difficulty: value, actor } = this;
    const field = { value, label: localize("PUPPETS.fields.difficulty"), min: -MAX_INTEGER, max: MAX_INTEGER };
    return this.rollView([], {
      ...(requestOf(this) && { name: actor.name, img: actor.img }),
      ...this.words,
      against: value,
      tone: this.failed ? "miss" : "healed",
      difficulty: game.user.isGM && mayAmend(this) ? field : undefined,
    });
  }
}

/** "Routine (10)", or the bare number. */
export function difficultyName(difficulty: number): string {
  const [id] = Object.entries(DIFFICULTIES).find(([, value]) => value === difficulty) ?? [];
  return id
    ? localize("PUPPETS.namedDifficulty", { name: localize(`PUPPETS.difficulties.${id}`), difficulty })
    : String(difficulty);
}
