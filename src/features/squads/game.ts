/** What a game tells this feature. */

declare module "../../foundry/data/games.ts" {
  interface GameDefinition {
    /** One attack, for the tool that makes one with each selected foe. */
    attack(actor: Actor.Implementation, options: GroupAttack): Promise<ChatMessage.Implementation | undefined>;
    /**
     * The best attack on a target that a foe can still make this turn, ready to be made. `others` are all its targets, the
     * best first, for an attack that takes several. With `insist`, one that cannot harm the target will do.
     */
    chooseAttack(
      actor: Actor.Implementation,
      target: Target,
      how: { others: readonly Target[]; insist: boolean },
    ): (() => Promise<ChatMessage.Implementation | undefined>) | undefined;
  }
}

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
