import type { Effects } from "../../dice/conditions.ts";
import { ConditionItemModel, conditionItemSchema } from "../../foundry/data/condition-item.ts";
import { booleanField, choiceField, extendSchema, integerField, signedField } from "../../foundry/data/fields.ts";
import { CONDITION_NUMBERS, CONDITION_SWITCHES, type ConditionKey } from "../rules/conditions.ts";
import { HARMS } from "../rules/wounds.ts";

const schema = extendSchema(conditionItemSchema, () => ({
  attacks: signedField(),
  tasks: signedField(),
  meleeAgainst: signedField(),
  rangedAgainst: signedField(),
  armor: signedField(),
  initiative: signedField(),
  speed: signedField(),
  actions: signedField(),
  immobile: booleanField(),
  skipped: booleanField(),
  /** Dealt as each of the bearer's turns starts. */
  wounds: integerField(),
  harm: choiceField(HARMS, "physical"),
}));

/** A condition of the Guide's own (P40, P42). */
export class ConditionModel extends ConditionItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
  static override LOCALIZATION_PREFIXES = ["PUPPETS.Condition"];

  get effects(): Effects<ConditionKey> {
    const numbers = [...CONDITION_NUMBERS, ...CONDITION_SWITCHES].map((key) => [key, Number(this[key])]);
    return { ...Object.fromEntries(numbers), [this.harm]: this.wounds };
  }
}
