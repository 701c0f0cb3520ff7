/** Talent is skilled work: locks, stealth, lore (R6, R7). */
export const ABILITIES = ["combat", "talent", "magic"] as const;
export type Ability = (typeof ABILITIES)[number];

/** What a contest is about. Each has a misfortune table (R21). */
export const ACTIVITIES = [...ABILITIES, "other"] as const;
export type Activity = (typeof ACTIVITIES)[number];

export const CLASSES = ["hero", "genius", "wizard"] as const;
export type ClassId = (typeof CLASSES)[number];

export const KEY_ABILITIES: Readonly<Record<ClassId, Ability>> = { hero: "combat", genius: "talent", wizard: "magic" };

export function isKeyAbility(classId: ClassId, activity: Activity): boolean {
  return KEY_ABILITIES[classId] === activity;
}

/** Everyone is trained in their key ability. Other activities are untrained only when the referee says so (R7). */
export function isUntrained(classId: ClassId, training: readonly Ability[], activity: Activity): boolean {
  return activity !== "other" && !isKeyAbility(classId, activity) && !training.includes(activity);
}
