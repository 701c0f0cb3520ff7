import { choiceField, extendSchema } from "../../foundry/data/fields.ts";
import { ARMOR, type Role, WEIGHTS } from "../rules/fight.ts";
import type { Trait, TraitId } from "../rules/traits.ts";
import { ContestantModel, contestantSchema } from "./contestant.ts";
import { traitsField } from "./traits.ts";

export const HIDES = ["none", ...WEIGHTS] as const;

const schema = extendSchema(contestantSchema, () => ({
  traits: traitsField(),
  /** Its hide, or what it wears, with no need of an item. */
  armor: choiceField(HIDES, "none"),
}));

/** A monster, a beast or a person whom the referee plays. Its attacks are weapons and spells. */
export class CreatureModel extends ContestantModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get role(): Role {
    return "creature";
  }

  trait(id: TraitId): Trait {
    return this.traits[id];
  }

  override get protection(): number {
    return Math.max(super.protection, this.armor === "none" ? 0 : ARMOR[this.armor]);
  }
}
