import type { Outcome, Side } from "./contest.ts";
import type { Intrinsic } from "./traits.ts";

/** A spell deals hits, heals hits or has a described effect (R31). */
export const EFFECTS = ["deals", "heals", "described"] as const;
export type Effect = (typeof EFFECTS)[number];

/** Casting is a magic contest that compares this trait (R31). */
export const CASTING_TRAIT: Intrinsic = "clever";

export interface Spell {
  readonly level: number;
  readonly effect: Effect;
  /** How many it deals or heals. */
  readonly hits: number;
}

export interface Casting {
  /** The change to the target's hits: below 0 for healing. */
  readonly hits: number;
  /** Whether the spell is lost until a night's rest. */
  readonly lost: boolean;
}

/** The target, or with none, HD equal to the spell's level (R31). */
export function castingOpponent({ level }: Pick<Spell, "level">, target?: Side): Side {
  return target ?? { hitDice: level };
}

/** A spell works on a success, and is lost after a misfortune (R31). */
export function castingResult({ effect, hits }: Omit<Spell, "level">, outcome: Outcome, misfortune: boolean): Casting {
  const change = { deals: hits, heals: 0 - hits, described: 0 }[effect];
  return { hits: outcome === "success" ? change : 0, lost: misfortune };
}
