import type { Judgement } from "../../foundry/data/action-card.ts";
import { summaryLine } from "../../foundry/data/card.ts";
import { extendSchema, signedField } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { mayAmend } from "../../foundry/settlement/locks.ts";
import { DIFFICULTIES, succeeds } from "../rules/task.ts";
import { RollCard, type RollView, rollSchema } from "./roll-card.ts";

const schema = extendSchema(rollSchema, () => ({ difficulty: signedField(DIFFICULTIES.routine) }));

interface TaskView {
  readonly roll: RollView | undefined;
  readonly failed: boolean;
  readonly difficulty: number;
  readonly against: string;
  readonly adjustable: boolean;
}

/** A task changes nothing in the world, so it needs no GM, unless it uses up a condition. */
export class TaskCard extends RollCard<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get template(): string {
    return "puppets/task-card";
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

  override summary(): string[] {
    const { against, failed } = this.view();
    return [this.approach, summaryLine(against, localize(`PUPPETS.card.${failed ? "failure" : "success"}`))];
  }

  override view(): TaskView {
    return {
      roll: this.rollView(),
      failed: this.failed,
      difficulty: this.difficulty,
      against: localize("PUPPETS.card.against", { difficulty: difficultyName(this.difficulty) }),
      adjustable: game.user.isGM && mayAmend(this),
    };
  }
}

/** "Routine (10)", or the bare number. */
export function difficultyName(difficulty: number): string {
  const [id] = Object.entries(DIFFICULTIES).find(([, value]) => value === difficulty) ?? [];
  return id
    ? localize("PUPPETS.namedDifficulty", { name: localize(`PUPPETS.difficulties.${id}`), difficulty })
    : String(difficulty);
}
