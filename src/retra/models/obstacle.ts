import { givesField } from "../../foundry/data/condition-item.ts";
import { booleanField, choiceField, extendSchema, integerField } from "../../foundry/data/fields.ts";
import { ACTIVITIES } from "../rules/classes.ts";
import type { Role } from "../rules/fight.ts";
import { MAX_RATING } from "../rules/trait-text.ts";
import { ORDINARY, type Trait, type TraitId } from "../rules/traits.ts";
import { ContestantModel, contestantSchema } from "./contestant.ts";
import { TESTED } from "./traits.ts";

const schema = extendSchema(contestantSchema, () => ({
  /** What getting past it usually takes: a lock is talent. */
  activity: choiceField(ACTIVITIES, "other"),
  /** The trait that it tests, and its own rating in that. At 0 it has none, and nothing is compared (R3). */
  tests: choiceField(TESTED, "none"),
  rating: integerField(0, 0, MAX_RATING),
  /** The referee can have a hazard act (R5), and beating one can count as a greater foe (R26). */
  hazard: booleanField(),
  /** The hits that a hazard deals when it acts and succeeds. */
  deals: integerField(1),
  gives: givesField(),
}));

/** A lock, a chasm, a trap. It has HD, and takes no turn (R4, R5). */
export class ObstacleModel extends ContestantModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  override get carries(): boolean {
    return false;
  }

  get role(): Role {
    return "obstacle";
  }

  trait(id: TraitId): Trait | undefined {
    return id === this.tests && this.rating > 0 ? { ...ORDINARY, rating: this.rating } : undefined;
  }
}
