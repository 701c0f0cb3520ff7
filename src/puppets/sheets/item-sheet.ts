import {
  type FormField,
  checkField,
  numberField,
  optionsFor,
  selectField,
  textField,
} from "../../foundry/applications/form-fields.ts";
import { SystemItemSheet } from "../../foundry/applications/item-sheet.ts";
import { skillNames } from "../actions/inline.ts";
import { EQUIPMENT_KINDS, EquipmentModel } from "../models/equipment.ts";
import { MAX_POINTS, SKILL_KINDS, SkillModel } from "../models/skill.ts";
import { TALENT_KINDS, TalentModel } from "../models/talent.ts";
import { USES, weaponOf } from "../rules/equipment.ts";
import { MODIFIERS } from "../rules/talents.ts";
import { HARMS } from "../rules/wounds.ts";

/** A luggage tag. */
export class PuppetsItemSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = { ...SystemItemSheet.DEFAULT_OPTIONS, classes: ["tp-puppets"] };

  protected fields(): FormField[] {
    return itemFields(this.document);
  }
}

/** Choosing "custom" opens the numbers, so a new skill, kind or talent needs no code. */
function itemFields({ system }: Item.Implementation): FormField[] {
  if (system instanceof SkillModel) return skillFields(system);
  if (system instanceof TalentModel) return talentFields(system);
  return system instanceof EquipmentModel ? equipmentFields(system) : [];
}

function pointsField(points: number): FormField {
  return numberField("system.points", "PUPPETS.fields.points", points, 0, MAX_POINTS);
}

function skillFields({ skill, points, magic }: SkillModel): FormField[] {
  return [
    selectField("system.skill", "PUPPETS.fields.kind", skill, optionsFor("PUPPETS.skills", SKILL_KINDS)),
    pointsField(points),
    ...(skill === "custom" ? [checkField("system.magic", "PUPPETS.fields.magic", magic)] : []),
  ];
}

function talentFields({ talent, custom }: TalentModel): FormField[] {
  const kind = selectField("system.talent", "PUPPETS.fields.kind", talent, optionsFor("PUPPETS.talents", TALENT_KINDS));
  if (talent !== "custom") return [kind];
  const amounts = MODIFIERS.map((id) => numberField(`system.custom.${id}`, `PUPPETS.modifiers.${id}`, custom[id]));
  return [kind, ...amounts, checkField("system.custom.retry", "PUPPETS.modifiers.retry", custom.retry)];
}

function equipmentFields({ kind, points, numbers, custom, harm, suits, spent }: EquipmentModel): FormField[] {
  const { use } = numbers;
  const [own, weapon] = [kind === "custom", weaponOf(numbers) !== undefined];
  const typed = (key: "bonus" | "initiative" | "armor" | "charges", least?: number): FormField =>
    numberField(`system.custom.${key}`, `PUPPETS.fields.${key}`, custom[key], least);
  return [
    selectField("system.kind", "PUPPETS.fields.kind", kind, optionsFor("PUPPETS.kinds", EQUIPMENT_KINDS)),
    pointsField(points),
    own && selectField("system.custom.use", "PUPPETS.fields.use", use, optionsFor("PUPPETS.uses", USES)),
    own && (weapon || use === "tool") && typed("bonus"),
    own && use === "armor" && typed("armor", 0),
    own && (weapon || use === "armor") && typed("initiative"),
    own && weapon && checkField("system.custom.slow", "PUPPETS.fields.slow", custom.slow),
    own && (weapon || use === "healing") && typed("charges", 0),
    numbers.charges !== undefined && numberField("system.spent", "PUPPETS.fields.spent", spent, 0, numbers.charges),
    weapon && selectField("system.harm", "PUPPETS.fields.harm", harm, optionsFor("PUPPETS.harms", HARMS)),
    use === "tool" && textField("system.suits", "PUPPETS.fields.suits", suits, skillNames()),
    own && weapon && textField("system.suits", "PUPPETS.fields.skill", suits, skillNames()),
  ].filter((field) => field !== false);
}
