import { type Whole, signedWhole } from "../../foundry/fields.ts";
import { say } from "../../foundry/text.ts";
import { DIFFICULTIES, succeeds } from "../rules/task.ts";
import { RollCard, type RollSchema } from "./roll-card.ts";

type Schema = RollSchema & { difficulty: Whole };

/** A task changes nothing in the world, so it needs no GM. */
export class TaskCard extends RollCard<Schema> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), difficulty: signedWhole(DIFFICULTIES.routine) };
  }

  get template(): string {
    return "puppets/task-card";
  }

  get failed(): boolean {
    return !succeeds(this.total, this.difficulty);
  }

  view(): object {
    return {
      roll: this.rollView(),
      failed: this.failed,
      difficulty: this.difficulty,
      against: say("PUPPETS.card.against", { difficulty: difficultyName(this.difficulty) }),
      adjustable: game.user.isGM && !this.undone,
    };
  }
}

/** "Routine (10)", or the bare number. */
export function difficultyName(difficulty: number): string {
  const [id] = Object.entries(DIFFICULTIES).find(([, value]) => value === difficulty) ?? [];
  return id
    ? say("PUPPETS.namedDifficulty", { name: say(`PUPPETS.difficulties.${id}`), difficulty })
    : String(difficulty);
}
