/** What a game tells this feature. */
import type { Condition } from "../../dice/conditions.ts";
import type { ActorRef } from "../../foundry/actor-ref.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import type { Words } from "../../foundry/data/phrases.ts";

declare module "../../foundry/data/games.ts" {
  interface GameDefinition {
    readonly hazards: Hazards;
  }
}

/** Harm that nobody rolls for. */
export interface Hazard {
  readonly amount: number;
  /** One of the game's kinds of harm. Left out, its usual one. */
  readonly harm?: string | undefined;
  readonly gives: readonly Condition[];
}

export interface Hazards {
  /** What the game counts harm in, which is the name of that option for a macro and of that field in the dialog. */
  readonly unit: "wounds" | "hits";
  /** Its kinds of harm, the usual one first, and the keys of their names and of their field's label. Retra has none. */
  readonly harms?: { readonly ids: readonly [string, ...string[]]; readonly names: string; readonly label: string };
  /** "2 wounds, Poison". */
  describe(hazard: Hazard): string;
  /** Posts the game's own card for a hazard. */
  deal(hazard: Hazard, title: Words, targets: readonly ActorRef[]): Promise<Posted>;
}
