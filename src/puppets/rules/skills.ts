export const MAGIC_SKILLS = ["healingMagic", "forceMagic", "energyMagic"] as const;

/** The standard skills (P5). The list is open, so a build may name others. */
export const SKILLS = [
  "rangedWeapon",
  "meleeWeapon",
  "unarmed",
  "vehicleOperation",
  "crafting",
  ...MAGIC_SKILLS,
] as const;
export type Skill = (typeof SKILLS)[number];

export function isMagic(skill: string): boolean {
  return MAGIC_SKILLS.some((magic) => magic === skill);
}
