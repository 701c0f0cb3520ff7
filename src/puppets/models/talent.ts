import {
  type Choice,
  type Flag,
  type Group,
  type Whole,
  choice,
  flag,
  group,
  signedWhole,
} from "../../foundry/fields.ts";
import { ItemModel, type ItemSchema } from "../../foundry/models/item.ts";
import { say, signed } from "../../foundry/text.ts";
import { MODIFIERS, type Modifier, TALENTS, TALENT_IDS, type Talent } from "../rules/talents.ts";

export const TALENT_KINDS = [...TALENT_IDS, "custom"] as const;

type Schema = ItemSchema & {
  talent: Choice<(typeof TALENT_KINDS)[number]>;
  /** Read only by a custom talent. */
  custom: Group<Record<Modifier, Whole> & { retry: Flag }>;
};

export class TalentModel extends ItemModel<Schema> {
  static override defineSchema(): Schema {
    const amounts = Object.fromEntries(MODIFIERS.map((id) => [id, signedWhole()])) as Record<Modifier, Whole>;
    return {
      ...super.defineSchema(),
      talent: choice(TALENT_KINDS, "custom"),
      custom: group({ ...amounts, retry: flag() }),
    };
  }

  get modifiers(): Talent {
    return this.talent === "custom" ? this.custom : TALENTS[this.talent];
  }

  get facts(): string[] {
    return talentFacts(this.modifiers);
  }
}

function talentFacts(talent: Talent): string[] {
  const amounts = MODIFIERS.flatMap((id) =>
    talent[id] ? `${say(`PUPPETS.modifiers.${id}`)} ${signed(talent[id])}` : [],
  );
  return talent.retry ? [...amounts, say("PUPPETS.modifiers.retry")] : amounts;
}
