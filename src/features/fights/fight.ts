/** A fight as the command, the Fight tool and the forecast all ask for it. */
import type { Tuning } from "../sheets/index.ts";

/** One kind of foe. */
export interface Troop {
  /** The actor from which any that are missing are made. It may be a compendium's. */
  readonly origin: Actor.Implementation;
  readonly count: number;
  /** The foes of this kind who exist already, in the order in which the fight takes them. */
  readonly ready: readonly Actor.Implementation[];
  /** Hides the tokens of any `ready` foes beyond `count`. */
  readonly hidesRest?: boolean;
  /** How a foe's numbers differ from its sheet's, for this fight. */
  readonly tuningOf?: ((actor: Actor.Implementation) => Tuning | undefined) | undefined;
}

export interface Fight {
  readonly gameId: string;
  /** Undefined for a fight with no map. */
  readonly scene: Scene.Implementation | undefined;
  readonly party: readonly Actor.Implementation[];
  readonly troops: readonly Troop[];
  /** Whether all the foes are shown, the new ones are hidden, or the new ones are as secret as those that were taken. */
  readonly secrecy: "reveal" | "hide" | "keep";
  readonly begins: boolean;
  /**
   * Replaces a Combat that has not begun even if it has other fighters. Otherwise such a one is kept, as a second
   * encounter.
   */
  readonly replaces?: boolean;
}
