import { type Choice, choice } from "../../foundry/fields.ts";
import { ARMOR, type Role, WEIGHTS } from "../rules/fight.ts";
import type { Trait, TraitId } from "../rules/traits.ts";
import { ContestantModel, type ContestantSchema } from "./contestant.ts";
import { type TraitsField, traitsField } from "./traits.ts";

export const HIDES = ["none", ...WEIGHTS] as const;

type Schema = ContestantSchema & {
  traits: TraitsField;
  /** Its hide, or what it wears, with no need of an item. */
  armor: Choice<(typeof HIDES)[number]>;
};

/** A monster, a beast or a person whom the referee plays. Its attacks are weapons and spells. */
export class CreatureModel extends ContestantModel<Schema> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), traits: traitsField(), armor: choice(HIDES, "none") };
  }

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
