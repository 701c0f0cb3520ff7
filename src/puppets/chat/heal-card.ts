import { isSeen } from "../../foundry/actor-ref.ts";
import { type Verdict, isWaiting } from "../../foundry/data/action-card.ts";
import { choiceField, extendSchema, stringField } from "../../foundry/data/fields.ts";
import type { Change } from "../../foundry/data/history.ts";
import { localize } from "../../foundry/i18n.ts";
import { succeeds } from "../rules/task.ts";
import { HEALING_DIFFICULTY, healingRefusal } from "../rules/wounds.ts";
import { chargeFor } from "./charges.ts";
import { patientOf, targetsOf } from "./harm.ts";
import { RollCard, rollSchema } from "./roll-card.ts";

const RESULTS = ["healed", "failed", "dead", "unhurt", "magicFailed", "empty", "gone"] as const;
type Result = (typeof RESULTS)[number];

const schema = extendSchema(rollSchema, () => ({
  /** The id of the item. Blank is Healing magic. */
  implement: stringField(),
  result: choiceField(RESULTS, "gone"),
}));

/** An implement heals a wound for a charge, with no roll; Healing magic heals one on a task (P38). */
export class HealCard extends RollCard<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get template(): string {
    return "puppets/heal-card";
  }

  override get mostTargets(): number {
    return 1;
  }

  get failed(): boolean {
    return this.implement === "" && !succeeds(this.total, HEALING_DIFFICULTY);
  }

  override judge(): Verdict {
    const verdict = (result: Result, ...changes: Change[]): Verdict => ({ changes, outcome: { result } });
    const [patient] = targetsOf(this);
    if (!patient) return verdict("gone");
    const refusal = healingRefusal(patientOf(this, patient), this.implement === "");
    if (refusal) return verdict(refusal);
    const { uuid } = patient.parent;
    if (this.failed) return verdict("failed", { uuid, field: "magicFailed", set: true });
    const charge = chargeFor(this, this.implement);
    return charge ? verdict("healed", ...charge, { uuid, field: "wounds.value", add: -1 }) : verdict("empty");
  }

  view(): object {
    // The reason would tell a player how an earlier, private try went.
    const result = this.result === "magicFailed" && !game.user.isGM ? "failed" : this.result;
    const shown = !isWaiting(this) && {
      result: localize(`PUPPETS.heal.results.${result}`),
      tone: this.result === "healed" ? "healed" : "miss",
    };
    return { roll: this.rollView(), rows: this.targets.filter(isSeen).map((ref) => ({ ...ref, ...shown })) };
  }
}
