import { isSeen } from "../../foundry/actor-ref.ts";
import { type Judgement, isWaiting } from "../../foundry/data/action-card.ts";
import { type Change, type Reader, addTo, setTo } from "../../foundry/data/change.ts";
import { choiceField, extendSchema, stringField } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { succeeds } from "../rules/task.ts";
import { HEALING_DIFFICULTY, healingRefusal } from "../rules/wounds.ts";
import { chargeFor } from "./charges.ts";
import { type TargetRow, patientOf, rowLines, targetsOf } from "./harm.ts";
import { RollCard, type RollView, rollSchema } from "./roll-card.ts";
import { difficultyName } from "./task-card.ts";

const RESULTS = ["healed", "failed", "dead", "unhurt", "magicFailed", "empty", "gone"] as const;
type Result = (typeof RESULTS)[number];

const schema = extendSchema(rollSchema, () => ({
  /** The id of the item. Blank is Healing magic. */
  implement: stringField(),
  result: choiceField(RESULTS, "gone"),
}));
type Schema = ReturnType<typeof schema>;

/** An implement heals a wound for a charge, with no roll; Healing magic heals one on a task (P38). */
export class HealCard extends RollCard<Schema> {
  static override defineSchema = schema;

  get template(): string {
    return "puppets/roll";
  }

  override get maxTargets(): number {
    return 1;
  }

  get failed(): boolean {
    return this.implement === "" && !succeeds(this.total, HEALING_DIFFICULTY);
  }

  override judge(read: Reader): Judgement<Schema> {
    const judgement = (result: Result, ...changes: Change[]): Judgement<Schema> => ({
      changes: [...this.usedUp, ...changes],
      outcome: { result },
    });
    const [patient] = targetsOf(this);
    if (!patient) return judgement("gone");
    const refusal = healingRefusal(patientOf(patient, read), this.implement === "");
    if (refusal) return judgement(refusal);
    if (this.failed) return judgement("failed", setTo(patient, "magicFailed", true));
    const charge = chargeFor(this, this.implement, read);
    return charge ? judgement("healed", ...charge, addTo(patient, "wounds.value", -1)) : judgement("empty");
  }

  override summary(): string[] {
    return [this.approach, ...rowLines(this.rows)];
  }

  override view(): RollView {
    const against = this.implement === "" ? HEALING_DIFFICULTY : undefined;
    const terms = against && localize("PUPPETS.card.against", { difficulty: difficultyName(against) });
    return this.rollView(this.rows.map((row) => ({ ...row, against, terms })));
  }

  private get rows(): TargetRow[] {
    // The reason would tell a player how an earlier, private try went.
    const shown = this.result === "magicFailed" && !game.user.isGM ? "failed" : this.result;
    const [result, tone] = [localize(`PUPPETS.heal.results.${shown}`), shown === "healed" ? "healed" : "miss"] as const;
    return this.targets.filter(isSeen).map((target) => (isWaiting(this) ? target : { ...target, result, tone }));
  }
}
