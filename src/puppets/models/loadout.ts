/** Reads a fighter's items into the plain data that the rules take. */
import { itemsOf, modelsOf } from "../../foundry/data/item.ts";
import { normalizeName } from "../../foundry/i18n.ts";
import { originalName } from "../../foundry/names.ts";
import type { Influences } from "../rules/conditions.ts";
import { weaponOf } from "../rules/equipment.ts";
import { type Build, type Profile, profile, wornIndex } from "../rules/profile.ts";
import { SKILLS } from "../rules/skills.ts";
import { EquipmentModel } from "./equipment.ts";
import type { FighterModel } from "./fighter.ts";
import { magicAllowed } from "./settings.ts";
import { SkillModel } from "./skill.ts";
import { TalentModel } from "./talent.ts";

type Outfit = Pick<FighterModel, "parent" | "readied" | "worn" | "body" | "lentItems" | "influences">;

export function skillsOf(actor: Actor.Implementation): SkillModel[] {
  return itemsOf(actor, SkillModel);
}

export function equipmentOf(actor: Actor.Implementation): EquipmentModel[] {
  return itemsOf(actor, EquipmentModel);
}

export function talentsOf(actor: Actor.Implementation): TalentModel[] {
  return itemsOf(actor, TalentModel);
}

/** The best skill that answers to any of these names. */
export function skillNamed(actor: Actor.Implementation, ...names: string[]): SkillModel | undefined {
  const named = skillsOf(actor).filter((skill) => names.some((name) => skill.answersTo(name)));
  return named.toSorted((a, b) => b.points - a.points)[0];
}

/** Every standard skill by its id, and any other by its name in lower case with no spaces. */
export function skillPointsOf(actor: Actor.Implementation): Record<string, number> {
  const others = skillsOf(actor).flatMap(({ skill, parent }) =>
    skill === "custom" ? normalizeName(originalName(parent)) : [],
  );
  return Object.fromEntries([...others, ...SKILLS].map((key) => [key, skillNamed(actor, key)?.points ?? 0]));
}

export function hasLuck(actor: Actor.Implementation): boolean {
  return talentsOf(actor)[0]?.modifiers.retry ?? false;
}

/** Until one is chosen, it is the first that the fighter got, however the list is sorted, but never an explosive (P22, P23). */
export function readiedOf(
  { parent, readied }: Pick<Outfit, "parent" | "readied">,
  items = parent.items.contents,
): EquipmentModel | undefined {
  if (readied === "unarmed") return undefined;
  const weapons = items.flatMap(({ system }) =>
    system instanceof EquipmentModel && weaponOf(system.numbers) ? system : [],
  );
  return (
    weapons.find((weapon) => weapon.parent.id === readied) ?? weapons.find(({ numbers }) => numbers.use !== "explosive")
  );
}

function chosenArmor({ worn }: Pick<Outfit, "worn">, equipment: readonly EquipmentModel[]): number | null {
  return worn === "none" ? null : equipment.findIndex(({ parent }) => parent.id === worn);
}

/** Whether an item is armor that is off, or a weapon that is not in hand. It reads no condition or Active Effect. */
export function isPutAway(fighter: Pick<Outfit, "parent" | "readied" | "worn">, item: EquipmentModel): boolean {
  if (weaponOf(item.numbers)) return readiedOf(fighter) !== item;
  if (item.numbers.use !== "armor") return false;
  const equipment = equipmentOf(fighter.parent);
  return (
    equipment[
      wornIndex(
        equipment.map(({ numbers }) => numbers),
        chosenArmor(fighter, equipment),
      )
    ] !== item
  );
}

export function buildOf(fighter: Outfit, conditions: Influences = fighter.influences): Build {
  const [skills, equipment, talents] = [
    skillsOf(fighter.parent),
    equipmentOf(fighter.parent),
    talentsOf(fighter.parent),
  ];
  const readied = readiedOf(fighter);
  const idOf = ({ parent }: SkillModel): string => parent.id ?? "";
  return {
    skills: Object.fromEntries(skills.map((skill) => [idOf(skill), skill.points])),
    otherMagic: skills.filter(({ isMagic }) => isMagic).map(idOf),
    magic: magicAllowed(),
    equipment: equipment.map((item) => item.equipment),
    bought: [...equipment.filter(({ isOwn }) => isOwn), ...modelsOf(fighter.lentItems, EquipmentModel)].map(
      (item) => item.equipment,
    ),
    talent: talents[0]?.modifiers,
    talents: talents.length,
    readied: readied && equipment.indexOf(readied),
    worn: chosenArmor(fighter, equipment),
    ownArmor: fighter.body.armor,
    conditions,
  };
}

export function profileOf(fighter: FighterModel, conditions?: Influences): Profile {
  return profile(buildOf(fighter, conditions));
}
