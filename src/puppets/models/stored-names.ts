/**
 * What the game's own venues, skills and talents are called in stored data, whatever the language of whoever made them.
 * Each reader sees their own word in place of one of these. Any other name is a user's, and stays.
 */
import type { Skill } from "../rules/skills.ts";
import type { TalentId } from "../rules/talents.ts";
import type { VENUES } from "./settings.ts";

export const VENUE_NAMES: Readonly<Record<(typeof VENUES)[number], string>> = {
  chicago: "Prohibition Chicago",
  cretaceous: "The Cretaceous",
  war: "The Second World War",
  montana: "Post-apocalyptic Montana",
};

export const SKILL_NAMES: Readonly<Record<Skill, string>> = {
  rangedWeapon: "Ranged weapon",
  meleeWeapon: "Melee weapon",
  unarmed: "Unarmed",
  vehicleOperation: "Vehicle operation",
  crafting: "Crafting",
  healingMagic: "Healing magic",
  forceMagic: "Force manipulation magic",
  energyMagic: "Energy projection magic",
};

export const TALENT_NAMES: Readonly<Record<TalentId, string>> = {
  quickWitted: "Quick-witted",
  cheater: "Cheater",
  skillful: "Skillful",
  dumbLuck: "Dumb luck",
};
