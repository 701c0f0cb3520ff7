import { DIFFICULTIES } from "./task.ts";

/** A puppet dies at 5 wounds (P34), and a new local holds as many (P3). */
export const CAPACITY = 5;

/** Fire and energy are physical (P36). */
export const HARMS = ["physical", "poison", "bleeding", "disease", "radiation"] as const;
export type Harm = (typeof HARMS)[number];

/** Only physical trauma wounds a puppet (P35). */
export const PUPPET_IMMUNITIES: readonly Harm[] = HARMS.filter((harm) => harm !== "physical");

export const HEALING_DIFFICULTY = DIFFICULTIES.routine;

export interface Wounds {
  readonly value: number;
  readonly max: number;
}

export function isDead({ value, max }: Wounds): boolean {
  return value >= max;
}

/** The wounds that a kind of harm really deals to someone with these immunities (P35, P36). */
export function woundsSuffered(wounds: number, harm: Harm, immunities: readonly Harm[]): number {
  return immunities.includes(harm) ? 0 : wounds;
}

export interface Patient {
  readonly wounds: Wounds;
  /** Healing magic has failed on them since their last wound. */
  readonly magicFailed: boolean;
}

export type Refusal = "dead" | "unhurt" | "magicFailed";

/** Why healing cannot help this patient, and so is not spent (P37, P38). */
export function healingRefusal({ wounds, magicFailed }: Patient, byMagic: boolean): Refusal | undefined {
  if (isDead(wounds)) return "dead";
  if (wounds.value === 0) return "unhurt";
  return byMagic && magicFailed ? "magicFailed" : undefined;
}
