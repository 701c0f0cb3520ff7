/** What a talent adds to a puppet's numbers. The Guide defines a new talent by typing these (P10). */
export const MODIFIERS = [
  "initiative",
  "armor",
  "skillPoints",
  "skillMost",
  "equipmentPoints",
  "equipmentMost",
] as const;
export type Modifier = (typeof MODIFIERS)[number];

export interface Talent extends Readonly<Partial<Record<Modifier, number>>> {
  /** May roll a failed task or missed attack again (P17). */
  readonly retry?: boolean;
}

export const TALENT_IDS = ["quickWitted", "cheater", "skillful", "dumbLuck"] as const;
export type TalentId = (typeof TALENT_IDS)[number];

export const TALENTS: Readonly<Record<TalentId, Talent>> = {
  quickWitted: { initiative: -1 },
  cheater: { equipmentPoints: 3, equipmentMost: 2 },
  skillful: { skillPoints: 4, skillMost: 2 },
  dumbLuck: { retry: true },
};

export function talentOf(talent: TalentId | Talent | null | undefined): Talent {
  if (typeof talent !== "string") return talent ?? {};
  if (!TALENT_IDS.includes(talent))
    throw new RangeError(`"${talent}" is no talent. Use one of ${TALENT_IDS.join(", ")}.`);
  return TALENTS[talent];
}
