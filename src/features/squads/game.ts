/** What a game tells this feature. */
import type { PlannedAction } from "../../foundry/cards/action.ts";
import type { ActionContext } from "../../foundry/data/action-card.ts";

declare module "../../foundry/data/games.ts" {
  interface GameDefinition {
    /** An actor's usual attack, for the tool that makes one with each selected foe. Undefined if refused. */
    planAttack(
      actor: Actor.Implementation,
      options: GroupAttack,
      context: ActionContext,
    ): Promise<PlannedAction | undefined>;
    /**
     * The best attack on a target that a foe can still make this turn. Undefined if there is none. `others` are all its
     * targets, the best first, for an attack that takes several. With `insist`, one that cannot harm the target will do.
     */
    chooseAttack(
      actor: Actor.Implementation,
      target: Target,
      how: { others: readonly Target[]; insist: boolean; context: ActionContext },
    ): ChosenAttack | undefined;
  }
}

/** Builds the attack that was chosen. It may still be refused, as when its weapon names a condition that is gone. */
export type ChosenAttack = () => Promise<PlannedAction | undefined>;

export interface GroupAttack {
  readonly weapon?: string;
  readonly targets?: readonly Actor.Implementation[];
  readonly modifier?: number;
  readonly approach?: string;
  readonly ask?: boolean;
}

export interface Target {
  readonly actor: Actor.Implementation;
  /** Its distance from the attacker, or 0 with no map. */
  readonly feet: number;
}
