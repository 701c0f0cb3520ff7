import { reasonsFrom } from "../../dice/conditions.ts";
import { type Words, textOf } from "../../foundry/data/phrases.ts";
import { isCalled } from "../../foundry/names.ts";
import { influencesOn } from "../../foundry/settlement/conditions.ts";
import { expected, isStillHeld } from "../../foundry/settlement/expected.ts";
import { attackBonuses } from "../rules/attack.ts";
import { BARE_ATTACKS, type Weapon, bareWeapon, weaponOf } from "../rules/equipment.ts";
import { type Bonuses, bonusOf } from "../rules/roll.ts";
import type { Harm } from "../rules/wounds.ts";
import type { EquipmentModel } from "./equipment.ts";
import type { FighterModel } from "./fighter.ts";
import { equipmentOf, readiedOf, skillNamed } from "./loadout.ts";
import { attacksAddSkill } from "./settings.ts";
import { skillPhrase, skillPicture } from "./skill.ts";

/** One way in which a fighter can attack: a weapon, bare hands or magic. */
export interface AttackMode {
  /** The id of the item, or of the skill that needs none. */
  readonly key: string;
  readonly name: string;
  readonly img: string;
  readonly weapon: Weapon;
  readonly harm: Harm;
  readonly bonuses: Bonuses;
  readonly skillName: Words;
  readonly item?: EquipmentModel;
}

/** Weapons first. Anyone can fight unarmed, and those who have learnt a magic can attack with it (P32). */
export function attacksOf(fighter: FighterModel, read = expected): AttackMode[] {
  const { parent: actor, playable } = fighter;
  const conditions = reasonsFrom(influencesOn(fighter, read), "attacks");
  const skilled = (
    weapon: Weapon,
    names: readonly string[] = [],
  ): Pick<AttackMode, "weapon" | "bonuses" | "skillName"> => {
    const skill = skillNamed(actor, ...(names.length > 0 ? names : [weapon.skill]));
    const bonuses = attackBonuses(
      { skill: skill?.points ?? 0, bonus: weapon.bonus, conditions, penalty: playable },
      attacksAddSkill(),
    );
    return { weapon, bonuses, skillName: skill?.words ?? skillPhrase(weapon.skill) };
  };
  const weapons = equipmentOf(actor).flatMap((item): AttackMode | [] => {
    const weapon = weaponOf(item.numbers);
    if (!weapon || !isStillHeld(item.parent)) return [];
    const { id, name, img } = item.parent;
    return {
      key: id ?? "",
      name,
      img: img ?? "",
      harm: item.harm,
      item,
      ...skilled(weapon, item.kind === "custom" ? item.suitedSkills : []),
    };
  });
  const bare = BARE_ATTACKS.filter((key) => key === "unarmed" || skillNamed(actor, key)?.points).map(
    (key): AttackMode => {
      const mode = skilled(bareWeapon(key));
      return { key, name: textOf(mode.skillName), img: skillPicture(key), harm: "physical", ...mode };
    },
  );
  return [...weapons, ...bare];
}

export function readiedKey(fighter: FighterModel): string {
  return readiedOf(fighter, fighter.parent.items.filter(isStillHeld))?.parent.id ?? "unarmed";
}

/** By key or by name; left out, the readied one. */
export function attackNamed(
  fighter: FighterModel,
  wanted = readiedKey(fighter),
  read = expected,
): AttackMode | undefined {
  const modes = attacksOf(fighter, read);
  return (
    modes.find(({ key }) => key === wanted) ??
    modes.find(({ name, item }) => isCalled(item?.parent ?? { name }, wanted))
  );
}

/** All that an attack adds to 2d6 while no condition counts: its skill and its weapon. */
export function ownTotalOf({ bonuses }: AttackMode): number {
  return bonusOf({ ...bonuses, conditions: [] });
}

/** The attack that a rank sets: the first weapon that is no explosive (P46). */
export function firstAttackOf(fighter: FighterModel): AttackMode | undefined {
  return attacksOf(fighter).find(({ item, weapon }) => item && !weapon.blast);
}
