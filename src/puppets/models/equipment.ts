import { type Choice, type Flag, type Group, type Text, type Whole } from "../../foundry/fields.ts";
import { choice, flag, group, signedWhole, text, whole } from "../../foundry/fields.ts";
import { ItemModel, type ItemSchema } from "../../foundry/models/item.ts";
import { counted, say, signed } from "../../foundry/text.ts";
import { type Equipment, KINDS, type Numbers, USES, type Use, numbersOf, weaponOf } from "../rules/equipment.ts";
import { HARMS, type Harm } from "../rules/wounds.ts";
import { MOST_POINTS } from "./skill.ts";

export const EQUIPMENT_KINDS = [...KINDS, "custom"] as const;

type Schema = ItemSchema & {
  kind: Choice<(typeof EQUIPMENT_KINDS)[number]>;
  points: Whole;
  /** Charges used on this vacation. */
  spent: Whole;
  harm: Choice<Harm>;
  /** Names of skills, with commas between: those that a tool suits, or the one that a custom weapon uses. */
  suits: Text;
  /** Read only by the custom kind. */
  custom: Group<{ use: Choice<Use>; bonus: Whole; initiative: Whole; slow: Flag; armor: Whole; charges: Whole }>;
};

export class EquipmentModel extends ItemModel<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      kind: choice(EQUIPMENT_KINDS, "rangedFast"),
      points: whole(1, 0, MOST_POINTS),
      spent: whole(),
      harm: choice(HARMS, "physical"),
      suits: text(),
      custom: group({
        use: choice(USES, "ranged"),
        bonus: signedWhole(2),
        initiative: signedWhole(2),
        slow: flag(),
        armor: whole(),
        charges: whole(),
      }),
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

  /** Undefined where it never runs out. */
  get chargesLeft(): number | undefined {
    const { charges } = this.numbers;
    return charges === undefined ? undefined : Math.max(0, charges - this.spent);
  }

  get suitedSkills(): string[] {
    // A skill's own name may hold a comma.
    return [...new Set([this.suits, ...this.suits.split(/[,;]/)].map((name) => name.trim()))].filter(Boolean);
  }

  get facts(): string[] {
    const harm = this.harm !== "physical" && weaponOf(this.numbers) ? [say(`PUPPETS.harms.${this.harm}`)] : [];
    // An actor's sheet shows the charges that are left instead.
    const numbers = this.parent.actor ? { ...this.numbers, charges: undefined } : this.numbers;
    return [...equipmentFacts(numbers), ...harm];
  }
}

export function equipmentFacts({ use, bonus = 0, initiative = 0, slow, armor = 0, charges }: Numbers): string[] {
  const charged = charges === undefined ? [] : [counted("PUPPETS.charges", charges)];
  const values = { bonus: signed(bonus), armor: signed(armor) };
  const main = say(`PUPPETS.facts.${use}`, values);
  if (use === "armor")
    return initiative ? [main, say("PUPPETS.facts.initiative", { initiative: signed(initiative) })] : [main];
  if (use === "tool") return [main];
  if (use === "healing") return [main, ...charged];
  return [
    main,
    say(slow ? "PUPPETS.facts.slow" : "PUPPETS.facts.fast"),
    say("PUPPETS.facts.initiative", { initiative }),
  ];
}
