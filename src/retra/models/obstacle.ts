import { type Choice, type Flag, type Whole, choice, flag, whole } from "../../foundry/fields.ts";
import { ACTIVITIES, type Activity } from "../rules/classes.ts";
import type { Role } from "../rules/fight.ts";
import { MOST_RATING } from "../rules/trait-text.ts";
import { ORDINARY, TRAITS, type Trait, type TraitId } from "../rules/traits.ts";
import { ContestantModel, type ContestantSchema } from "./contestant.ts";

export const TESTED = ["none", ...TRAITS] as const;

type Schema = ContestantSchema & {
  /** What getting past it usually takes: a lock is talent. */
  activity: Choice<Activity>;
  /** The trait that it tests, and its own rating in that. At 0 it has none, and nothing is compared (R3). */
  tests: Choice<(typeof TESTED)[number]>;
  rating: Whole;
  /** The referee can have a hazard act (R5), and beating one can count as a greater foe (R26). */
  hazard: Flag;
  /** The hits that a hazard deals when it acts and succeeds. */
  deals: Whole;
};

/** A lock, a chasm, a trap. It has HD, and takes no turn (R4, R5). */
export class ObstacleModel extends ContestantModel<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      activity: choice(ACTIVITIES, "other"),
      tests: choice(TESTED, "none"),
      rating: whole(0, 0, MOST_RATING),
      hazard: flag(),
      deals: whole(1),
    };
  }

  get role(): Role {
    return "obstacle";
  }

  trait(id: TraitId): Trait | undefined {
    return id === this.tests && this.rating > 0 ? { ...ORDINARY, rating: this.rating } : undefined;
  }
}
