import { sum } from "../../dice/d6.ts";
import type { Kind } from "./equipment.ts";
import { type Budget, budgets } from "./limits.ts";
import { SKILLS, type Skill, isMagic } from "./skills.ts";
import { TALENT_IDS, type TalentId } from "./talents.ts";

/** A number from 0 up to, but not including, 1. */
export type Random = () => number;

export interface Surprise {
  readonly talent: TalentId;
  readonly skills: Partial<Record<Skill, number>>;
  readonly equipment: { readonly kind: Kind; readonly points: number }[];
  /** The main weapon, which comes first. */
  readonly readied: 0;
}

/** A way to fight. A slow weapon comes with a fast `sidearm` for the second action (P25). */
interface Style {
  readonly weapon: Kind;
  readonly skill: Skill;
  readonly sidearm?: Kind;
  /** Other items that suit it. */
  readonly extras: readonly Kind[];
}

const RANGED = { skill: "rangedWeapon", extras: ["healing", "tool", "explosive"] } as const;
const MELEE = { skill: "meleeWeapon", extras: ["healing", "tool"] } as const;
const STYLES: readonly Style[] = [
  { ...RANGED, weapon: "rangedSlow", sidearm: "rangedFast" },
  { ...RANGED, weapon: "rangedFast" },
  { ...MELEE, weapon: "meleeSlow", sidearm: "meleeFast" },
  { ...MELEE, weapon: "meleeFast" },
];

/**
 * A random legal puppet with every point spent. Its weapon and the skill for it are at the most allowed or one
 * short, and it wears armor that leaves it mortal.
 */
export function surprise(random: Random, { magic = true }: { readonly magic?: boolean } = {}): Surprise {
  const talent = pick(TALENT_IDS, random);
  const { weapon, skill, sidearm, extras } = pick(STYLES, random);
  const budget = budgets({ skills: {}, equipment: [], talent });

  const skills = new Map([[skill, budget.skills.most - pick([0, 1], random)]]);
  const pastimes = SKILLS.filter((id) => STYLES.every((style) => style.skill !== id) && (magic || !isMagic(id)));
  spendRest(skills, some(3, pastimes, random), budget.skills, random);

  const items = new Map([[weapon, budget.equipment.most - pick([0, 1], random)]]);
  items.set("armor", pick([1, 2, 3], random));
  const others = sidearm ? [sidearm, pick(extras, random)] : some(2, extras, random);
  spendRest(items, others, budget.equipment, random);

  const equipment = [...items].map(([kind, points]) => ({ kind, points }));
  return { talent, skills: Object.fromEntries(skills), equipment, readied: 0 };
}

/** Gives each place a point, then deals out what is left among those with room. */
function spendRest<T>(spent: Map<T, number>, places: readonly T[], { points, most }: Budget, random: Random): void {
  const pointsIn = (place: T): number => spent.get(place) ?? 0;
  for (const place of places) spent.set(place, 1);
  while (sum([...spent.values()]) < points) {
    const open = places.filter((each) => pointsIn(each) < most);
    const place = pick(open, random);
    spent.set(place, pointsIn(place) + 1);
  }
}

function pick<T>(choices: readonly T[], random: Random): T {
  const number = random();
  const choice = choices[Math.floor(number * choices.length)];
  if (choice === undefined) throw new RangeError(`A random number must be at least 0 and below 1, not ${number}.`);
  return choice;
}

/** So many different choices. */
function some<T>(count: number, choices: readonly T[], random: Random): T[] {
  if (count === 0) return [];
  const first = pick(choices, random);
  const rest = choices.filter((choice) => choice !== first);
  return [first, ...some(count - 1, rest, random)];
}
