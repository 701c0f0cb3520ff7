import { type Verdict, isWaiting } from "../../foundry/cards/action-card.ts";
import { isSeen } from "../../foundry/cards/party.ts";
import { type Choice, type Text, choice, text } from "../../foundry/fields.ts";
import type { Change } from "../../foundry/models/ledger.ts";
import { say } from "../../foundry/text.ts";
import { succeeds } from "../rules/task.ts";
import { HEALING_DIFFICULTY, healingRefusal } from "../rules/wounds.ts";
import { chargeFor } from "./charges.ts";
import { patientOf, targetsOf } from "./harm.ts";
import { RollCard, type RollSchema } from "./roll-card.ts";

const RESULTS = ["healed", "failed", "dead", "unhurt", "magicFailed", "empty", "gone"] as const;
type Result = (typeof RESULTS)[number];

type Schema = RollSchema & {
  /** The id of the item. Blank is Healing magic. */
  implement: Text;
  result: Choice<Result>;
};

/** An implement heals a wound for a charge, with no roll; Healing magic heals one on a task (P38). */
export class HealCard extends RollCard<Schema> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), implement: text(), result: choice(RESULTS, "gone") };
  }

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
      result: say(`PUPPETS.heal.results.${result}`),
      tone: this.result === "healed" ? "healed" : "miss",
    };
    return { roll: this.rollView(), rows: this.targets.filter(isSeen).map((party) => ({ ...party, ...shown })) };
  }
}
