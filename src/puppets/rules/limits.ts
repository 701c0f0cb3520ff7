import { sum } from "../../dice/d6.ts";
import { checkFinite } from "../../dice/numbers.ts";
import type { Equipment } from "./equipment.ts";
import { isMagic } from "./skills.ts";
import { type Talent, type TalentId, talentOf } from "./talents.ts";

/** What a player spends points on. */
export interface Purchases {
  readonly skills: Readonly<Record<string, number>>;
  readonly equipment: readonly Equipment[];
  /** What its points went on, where that is not just what it carries (P44). */
  readonly bought?: readonly Equipment[];
  readonly talent?: TalentId | Talent | null | undefined;
  /** How many talents were taken, where there may be more than the one that counts. */
  readonly talents?: number;
  /** False where the Guide allows no magic (P6). */
  readonly magic?: boolean;
  /** Skills of the Guide's own that are magic too. */
  readonly otherMagic?: readonly string[];
}

export interface Budget {
  readonly spent: number;
  readonly points: number;
  /** The most in one skill or item. */
  readonly most: number;
}

export interface Budgets {
  readonly skills: Budget;
  readonly equipment: Budget;
}

export type Limit =
  | "skillPoints"
  | "skillMost"
  | "equipmentPoints"
  | "equipmentMost"
  | "equipmentLeast"
  | "wholePoints"
  | "talents"
  | "magic";

export interface Problem {
  readonly limit: Limit;
  readonly allowed: number;
  readonly actual: number;
}

/** 12 skill points and 10 equipment points, at most 4 in one place, before the talent (P4, P8). */
export function budgets({ skills, equipment, bought = equipment, talent }: Purchases): Budgets {
  const { skillPoints = 0, skillMost = 0, equipmentPoints = 0, equipmentMost = 0 } = talentOf(talent);
  return {
    skills: {
      spent: sum(Object.entries(skills).map(([skill, points]) => checkFinite(skill, points))),
      points: 12 + skillPoints,
      most: 4 + skillMost,
    },
    equipment: {
      spent: sum(bought.map(({ points }) => checkFinite("points", points))),
      points: 10 + equipmentPoints,
      most: 4 + equipmentMost,
    },
  };
}

/** One problem for each limit that the build breaks (P7, P9 to P11). */
export function problems(build: Purchases): Problem[] {
  const { skills, equipment } = budgets(build);
  const inSkills = Object.values(build.skills);
  const inItems = (build.bought ?? build.equipment).map(({ points }) => points);
  const odd = [
    ...inSkills.filter((points) => points < 0),
    ...[...inSkills, ...inItems].filter((points) => !Number.isInteger(points)),
  ];
  const magic = Object.entries(build.skills).filter(
    ([skill, points]) => points > 0 && (isMagic(skill) || build.otherMagic?.includes(skill)),
  );
  const atMost = (limit: Limit, allowed: number, actual: number): Problem[] =>
    actual > allowed ? [{ limit, allowed, actual }] : [];
  const cheapest = Math.min(1, ...inItems);
  return [
    ...atMost("skillPoints", skills.points, skills.spent),
    ...atMost("skillMost", skills.most, Math.max(0, ...inSkills)),
    ...atMost("equipmentPoints", equipment.points, equipment.spent),
    ...atMost("equipmentMost", equipment.most, Math.max(0, ...inItems)),
    ...(cheapest < 1 ? [{ limit: "equipmentLeast", allowed: 1, actual: cheapest } as const] : []),
    ...atMost("wholePoints", 0, odd.length),
    ...atMost("talents", 1, build.talents ?? 0),
    ...atMost("magic", 0, build.magic === false ? magic.length : 0),
  ];
}
