import {
  type Choice,
  type Flag,
  type Group,
  type List,
  type Text,
  choice,
  flag,
  group,
  list,
  text,
} from "../../foundry/fields.ts";
import { OWN_ARMOR } from "../rules/profile.ts";
import { SKILLS } from "../rules/skills.ts";
import { REACH, SPEED } from "../rules/turn.ts";
import { PUPPET_IMMUNITIES } from "../rules/wounds.ts";
import { type Body, FighterModel, type FighterSchema } from "./fighter.ts";
import { skillsOf } from "./loadout.ts";
import { skillItem } from "./skill.ts";

export const WEARERS = ["vacationer", "guide"] as const;

type Schema = FighterSchema & {
  /** Who wears it (P2). */
  side: Choice<(typeof WEARERS)[number]>;
  /** Past vacations, oldest first (P39). */
  trips: List<Group<{ venue: Text; died: Flag; cause: Text }>>;
};

export class PuppetModel extends FighterModel<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      side: choice(WEARERS, "vacationer"),
      trips: list(group({ venue: text(), died: flag(), cause: text() })),
    };
  }

  get playable(): boolean {
    return true;
  }

  get body(): Body {
    return { side: this.side, armor: OWN_ARMOR, speed: SPEED, reach: REACH, immunities: PUPPET_IMMUNITIES };
  }

  /** The standard skills, at 0 (P5). */
  override starterItems(): Item.CreateData[] {
    const known = new Set(skillsOf(this.parent).map(({ skill }) => skill));
    return SKILLS.filter((skill) => !known.has(skill)).map((skill) => skillItem(skill));
  }
}
