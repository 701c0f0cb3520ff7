import { pictureNamed } from "../../features/portraits/index.ts";
import type { Reader } from "../../foundry/data/change.ts";
import { conditionsFrom, givesField } from "../../foundry/data/condition-item.ts";
import { conditionLabel } from "../../foundry/data/conditions.ts";
import {
  arrayField,
  booleanField,
  choiceField,
  extendSchema,
  integerField,
  schemaField,
  signedField,
  stringField,
} from "../../foundry/data/fields.ts";
import { trackedSchema } from "../../foundry/data/history.ts";
import { ItemModel, type KindArtwork } from "../../foundry/data/item.ts";
import { localize, localizeCount, signed } from "../../foundry/i18n.ts";
import { expected } from "../../foundry/settlement/expected.ts";
import { derivedId, systemPath } from "../../foundry/system.ts";
import {
  type Equipment,
  KINDS,
  type Kind,
  type Numbers,
  USES,
  type Use,
  numbersOf,
  weaponOf,
} from "../rules/equipment.ts";
import { HARMS } from "../rules/wounds.ts";
import { MAX_POINTS } from "./skill.ts";
import { THINGS, thingPicture } from "./things.ts";

export const EQUIPMENT_KINDS = [...KINDS, "custom"] as const;

/** The kind whose picture a custom item has, by what it works as. */
const LOOKS_LIKE: Record<Use, Kind> = {
  ranged: "rangedFast",
  melee: "meleeFast",
  explosive: "explosive",
  armor: "armor",
  healing: "healing",
  tool: "tool",
};

const schema = extendSchema(trackedSchema, () => ({
  kind: choiceField(EQUIPMENT_KINDS, "rangedFast"),
  points: integerField(1, 0, MAX_POINTS),
  /** Charges used on this vacation. */
  spent: integerField(),
  harm: choiceField(HARMS, "physical"),
  /** What a weapon gives to whoever it wounds (P42). */
  gives: givesField(),
  /** Names of skills, with commas between: those that a tool suits, or the one that a custom weapon uses. */
  suits: stringField(),
  /** Part of its holder, as a bite or a tank's gun is. */
  natural: booleanField(),
  /** A puppet got it from a local or the stash, and leaves it behind at a new vacation (P44). */
  souvenir: booleanField(),
  /** The UUID of the puppet who lent it, and its id in their `lent`. */
  loan: schemaField({ by: stringField(), id: stringField() }),
  /** The `fingerprints` of the venue's item whose form it took, which may have been renamed or deleted since (P45). */
  issued: arrayField(stringField()),
  /** Read only by the custom kind. */
  custom: schemaField({
    use: choiceField(USES, "ranged"),
    bonus: signedField(2),
    initiative: signedField(2),
    slow: booleanField(),
    armor: integerField(),
    charges: integerField(),
  }),
}));

export class EquipmentModel extends ItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
  static override LOCALIZATION_PREFIXES = ["PUPPETS.Equipment"];

  override get isPortable(): boolean {
    return true;
  }

  override get isLoot(): boolean {
    return !this.natural || this.parent.actor?.type !== "local";
  }

  override get isKeepsake(): boolean {
    return this.souvenir;
  }

  override get isIdle(): boolean {
    return this.spent >= (this.numbers.charges ?? Infinity);
  }

  /** One each for its name, its picture and its notes. */
  get fingerprints(): string[] {
    return [this.parent._source.name, this.parent.img ?? "", this.notes].map((text) => derivedId(text));
  }

  /** Whether a name, a picture or notes are as a venue gave them, and so are not its player's own. */
  wasIssued(text: string): boolean {
    return this.issued.includes(derivedId(text));
  }

  /** Whether its holder pays its points. */
  get isOwn(): boolean {
    return !this.souvenir && !this.loan.by;
  }

  override get artwork(): KindArtwork {
    const byUse = Object.fromEntries(USES.map((use) => [use, pictureOf(LOOKS_LIKE[use])]));
    const byKind = Object.fromEntries(KINDS.map((kind) => [kind, pictureOf(kind)]));
    return {
      field: "kind",
      pictures: { ...byKind, custom: { field: "custom.use", pictures: byUse } },
      named: pictureByName,
    };
  }

  /** As the rules take it. */
  get equipment(): Equipment {
    const { kind, points } = this;
    if (kind !== "custom") return { kind, points };
    // With no charges typed, it never runs out.
    return { kind, points, numbers: { ...this.custom, charges: this.custom.charges || undefined } };
  }

  get numbers(): Numbers {
    return numbersOf(this.equipment);
  }

  /** With the cards that are waiting for a GM taken into account. Undefined where it never runs out. */
  get chargesLeft(): number | undefined {
    return this.chargesBy(expected);
  }

  chargesBy(read: Reader): number | undefined {
    const { charges } = this.numbers;
    return charges === undefined ? undefined : Math.max(0, charges - read<EquipmentModel, "spent">(this, "spent"));
  }

  get suitedSkills(): string[] {
    // A skill's own name may hold a comma.
    return [...new Set([this.suits, ...this.suits.split(/[,;]/)].map((name) => name.trim()))].filter(Boolean);
  }

  get facts(): string[] {
    const harm = this.harm !== "physical" && weaponOf(this.numbers) ? [localize(`PUPPETS.harms.${this.harm}`)] : [];
    // An actor's sheet shows the charges that are left instead.
    const numbers = this.parent.actor ? { ...this.numbers, charges: undefined } : this.numbers;
    const given = weaponOf(numbers) ? conditionsFrom(this).map(conditionLabel) : [];
    return [...equipmentFacts(numbers), ...harm, ...given];
  }
}

export function equipmentFacts({ use, bonus = 0, initiative = 0, slow, armor = 0, charges }: Numbers): string[] {
  const charged = charges === undefined ? [] : [localizeCount("PUPPETS.charges", charges)];
  const values = { bonus: signed(bonus), armor: signed(armor) };
  const main = localize(`PUPPETS.facts.${use}`, values);
  if (use === "armor")
    return initiative ? [main, localize("PUPPETS.facts.initiative", { initiative: signed(initiative) })] : [main];
  if (use === "tool") return [main];
  if (use === "healing") return [main, ...charged];
  return [
    main,
    localize(slow ? "PUPPETS.facts.slow" : "PUPPETS.facts.fast"),
    localize("PUPPETS.facts.initiative", { initiative }),
  ];
}

export function pictureOf(kind: Kind): string {
  return systemPath(`assets/puppets/kinds/${kind}.svg`);
}

function pictureByName(name: string, kindPicture: string): string | undefined {
  const kind = KINDS.find((each) => pictureOf(each) === kindPicture);
  const id = kind && pictureNamed(THINGS[numbersOf({ kind, points: 1 }).use], name);
  return id && thingPicture(id);
}
