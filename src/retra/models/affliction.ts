import type { Effects } from "../../dice/conditions.ts";
import { ConditionItemModel, conditionItemSchema } from "../../foundry/data/condition-item.ts";
import { booleanField, extendSchema, integerField, signedField } from "../../foundry/data/fields.ts";
import { CONDITION_KEYS, type ConditionKey } from "../rules/conditions.ts";

const schema = extendSchema(conditionItemSchema, () => ({
  dice: signedField(),
  combat: signedField(),
  talent: signedField(),
  magic: signedField(),
  other: signedField(),
  againstRanged: signedField(),
  opponent: signedField(),
  meleeOpponent: signedField(),
  hits: integerField(),
  untrained: booleanField(),
  extreme: booleanField(),
  cursed: booleanField(),
  noMove: booleanField(),
  noAction: booleanField(),
  untilHit: booleanField(),
}));

/** A condition of the referee's own (R32). The type `condition` is the other game's. */
export class AfflictionModel extends ConditionItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
  static override LOCALIZATION_PREFIXES = ["RETRA.Affliction"];

  get effects(): Effects<ConditionKey> {
    return Object.fromEntries(CONDITION_KEYS.map((key) => [key, Number(this[key])]));
  }
}
