import {
  arrayField,
  booleanField,
  choiceField,
  extendSchema,
  itemCopyField,
  schemaField,
  stringField,
} from "../../foundry/data/fields.ts";
import { itemFromCopy } from "../../foundry/settlement/moves.ts";
import { OWN_ARMOR } from "../rules/profile.ts";
import { SKILLS } from "../rules/skills.ts";
import { REACH, SPEED } from "../rules/turn.ts";
import { PUPPET_IMMUNITIES } from "../rules/wounds.ts";
import { type Body, FighterModel, fighterSchema } from "./fighter.ts";
import { skillsOf } from "./loadout.ts";
import { skillItem } from "./skill.ts";
import { venueSchema } from "./venue.ts";

export const WEARERS = ["vacationer", "guide"] as const;

const schema = extendSchema(fighterSchema, () => ({
  /** Who wears it (P2). */
  side: choiceField(WEARERS, "vacationer"),
  /** Its own equipment that is elsewhere, as it was when handed over (P44). */
  lent: arrayField(itemCopyField()),
  /** Past vacations, oldest first (P39). `card` is the id of the card that ended each, and its key in the trip log. */
  trips: arrayField(schemaField({ ...venueSchema(), died: booleanField(), cause: stringField(), card: stringField() })),
}));

export class PuppetModel extends FighterModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
  static override LOCALIZATION_PREFIXES = ["PUPPETS.Puppet"];

  get playable(): boolean {
    return true;
  }

  get body(): Body {
    return { side: this.side, armor: OWN_ARMOR, speed: SPEED, reach: REACH, immunities: PUPPET_IMMUNITIES };
  }

  override get lentItems(): Item.Implementation[] {
    return this.lent.map((loan) => itemFromCopy(loan));
  }

  /** The standard skills, at 0 (P5). */
  override starterItems(): Item.CreateData[] {
    const known = new Set(skillsOf(this.parent).map(({ skill }) => skill));
    return SKILLS.filter((skill) => !known.has(skill)).map((skill) => skillItem(skill));
  }
}

export function puppetOf(actor: Actor.Implementation | undefined): PuppetModel | undefined {
  const system: unknown = actor?.system;
  return system instanceof PuppetModel ? system : undefined;
}
