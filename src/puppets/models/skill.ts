import { booleanField, choiceField, extendSchema, integerField } from "../../foundry/data/fields.ts";
import { trackedSchema } from "../../foundry/data/history.ts";
import { ItemModel, type KindArtwork } from "../../foundry/data/item.ts";
import { type Phrase, type Words, phrase } from "../../foundry/data/phrases.ts";
import { localize, localizeCount, normalizeName } from "../../foundry/i18n.ts";
import { isCalled } from "../../foundry/names.ts";
import { systemPath } from "../../foundry/system.ts";
import { SKILLS, type Skill, isMagic } from "../rules/skills.ts";
import { SKILL_NAMES } from "./stored-names.ts";

export const SKILL_KINDS = [...SKILLS, "custom"] as const;

/** Far above any budget. */
export const MAX_POINTS = 99;

const schema = extendSchema(trackedSchema, () => ({
  /** Which standard skill it is, whatever it is called. */
  skill: choiceField(SKILL_KINDS, "custom"),
  points: integerField(0, 0, MAX_POINTS),
  /** Marks a custom skill as magic. */
  magic: booleanField(),
}));

export class SkillModel extends ItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
  static override LOCALIZATION_PREFIXES = ["PUPPETS.Skill"];

  override prepareBaseData(): void {
    super.prepareBaseData();
    const { parent, skill } = this;
    if (skill !== "custom" && parent.name === SKILL_NAMES[skill]) parent.name = localize(`PUPPETS.skills.${skill}`);
  }

  override get artwork(): KindArtwork {
    return { field: "skill", pictures: Object.fromEntries(SKILLS.map((skill) => [skill, skillPicture(skill)])) };
  }

  /** A standard skill goes by its id, unless it has been renamed. */
  override get words(): Words {
    const { parent, skill } = this;
    return skill !== "custom" && parent._source.name === SKILL_NAMES[skill] ? skillPhrase(skill) : parent.name;
  }

  get isMagic(): boolean {
    return this.skill === "custom" ? this.magic : isMagic(this.skill);
  }

  get facts(): string[] {
    return [localizeCount("PUPPETS.points", this.points), ...(this.isMagic ? [localize("PUPPETS.fields.magic")] : [])];
  }

  /** Whether a name, or the id of a standard skill, means this skill. */
  answersTo(name: string): boolean {
    return isCalled(this.parent, name) || (this.skill !== "custom" && means(name, this.skill));
  }
}

function means(name: string, skill: Skill): boolean {
  // Our own code asks by id, and often.
  if (SKILLS.some((id) => id === name)) return name === skill;
  return [skill, SKILL_NAMES[skill], localize(`PUPPETS.skills.${skill}`)]
    .map(normalizeName)
    .includes(normalizeName(name));
}

export function skillPhrase(skill: Skill): Phrase {
  return phrase(`PUPPETS.skills.${skill}`);
}

export function standardSkill(name: string): Skill | undefined {
  return SKILLS.find((skill) => means(name, skill));
}

export function skillItem(skill: Skill, points = 0): Item.CreateData {
  return {
    type: "skill",
    name: SKILL_NAMES[skill],
    img: skillPicture(skill),
    sort: (SKILLS.indexOf(skill) + 1) * CONST.SORT_INTEGER_DENSITY,
    system: { skill, points },
  };
}

export function skillPicture(skill: Skill): string {
  return systemPath(`assets/puppets/skills/${skill}.svg`);
}
