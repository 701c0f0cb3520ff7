import { type Choice, type Flag, type Whole, choice, flag, whole } from "../../foundry/fields.ts";
import { ItemModel, type ItemSchema } from "../../foundry/models/item.ts";
import { systemPath } from "../../foundry/system.ts";
import { counted, folded, say } from "../../foundry/text.ts";
import { SKILLS, type Skill, isMagic } from "../rules/skills.ts";

export const SKILL_KINDS = [...SKILLS, "custom"] as const;

/** Far above any budget. */
export const MOST_POINTS = 99;

type Schema = ItemSchema & {
  /** Which standard skill it is, whatever it is called. */
  skill: Choice<(typeof SKILL_KINDS)[number]>;
  points: Whole;
  /** Marks a custom skill as magic. */
  magic: Flag;
};

export class SkillModel extends ItemModel<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      skill: choice(SKILL_KINDS, "custom"),
      points: whole(0, 0, MOST_POINTS),
      magic: flag(),
    };
  }

  get isMagic(): boolean {
    return this.skill === "custom" ? this.magic : isMagic(this.skill);
  }

  get facts(): string[] {
    return [counted("PUPPETS.points", this.points), ...(this.isMagic ? [say("PUPPETS.fields.magic")] : [])];
  }

  /** Whether a name, or the id of a standard skill, means this skill. */
  answersTo(name: string): boolean {
    return folded(this.parent.name) === folded(name) || (this.skill !== "custom" && means(name, this.skill));
  }
}

function means(name: string, skill: Skill): boolean {
  // Our own code asks by id, and often.
  if (SKILLS.some((id) => id === name)) return name === skill;
  return [skill, say(`PUPPETS.skills.${skill}`)].map(folded).includes(folded(name));
}

export function standardSkill(name: string): Skill | undefined {
  return SKILLS.find((skill) => means(name, skill));
}

export function skillItem(skill: Skill, points = 0): Item.CreateData {
  return {
    type: "skill",
    name: say(`PUPPETS.skills.${skill}`),
    img: skillPicture(skill),
    sort: (SKILLS.indexOf(skill) + 1) * CONST.SORT_INTEGER_DENSITY,
    system: { skill, points },
  };
}

export function skillPicture(skill: Skill): string {
  return systemPath(`assets/puppets/skills/${skill}.svg`);
}
