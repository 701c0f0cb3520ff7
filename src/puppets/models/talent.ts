import {
  type IntegerField,
  booleanField,
  choiceField,
  extendSchema,
  schemaField,
  signedField,
} from "../../foundry/data/fields.ts";
import { trackedSchema } from "../../foundry/data/history.ts";
import { ItemModel, type KindArtwork } from "../../foundry/data/item.ts";
import { type Words, phrase } from "../../foundry/data/phrases.ts";
import { localize, signed } from "../../foundry/i18n.ts";
import { systemPath } from "../../foundry/system.ts";
import { MODIFIERS, type Modifier, TALENTS, TALENT_IDS, type Talent, type TalentId } from "../rules/talents.ts";
import { TALENT_NAMES } from "./stored-names.ts";

export const TALENT_KINDS = [...TALENT_IDS, "custom"] as const;

const schema = extendSchema(trackedSchema, () => ({
  talent: choiceField(TALENT_KINDS, "custom"),
  /** Read only by a custom talent. */
  custom: schemaField({
    ...(Object.fromEntries(MODIFIERS.map((id) => [id, signedField()])) as Record<Modifier, IntegerField>),
    retry: booleanField(),
  }),
}));

export class TalentModel extends ItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
  static override LOCALIZATION_PREFIXES = ["PUPPETS.Talent"];

  override prepareBaseData(): void {
    super.prepareBaseData();
    const { parent, talent } = this;
    if (talent !== "custom" && parent.name === TALENT_NAMES[talent])
      parent.name = localize(`PUPPETS.talents.${talent}`);
  }

  override get artwork(): KindArtwork {
    return { field: "talent", pictures: Object.fromEntries(TALENT_IDS.map((id) => [id, talentPicture(id)])) };
  }

  /** A standard talent goes by its id, unless it has been renamed. */
  override get words(): Words {
    const { parent, talent } = this;
    return talent !== "custom" && parent._source.name === TALENT_NAMES[talent]
      ? phrase(`PUPPETS.talents.${talent}`)
      : parent.name;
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
    talent[id] ? `${localize(`PUPPETS.modifiers.${id}`)} ${signed(talent[id])}` : [],
  );
  return talent.retry ? [...amounts, localize("PUPPETS.modifiers.retry")] : amounts;
}

export function talentPicture(talent: TalentId): string {
  return systemPath(`assets/puppets/talents/${talent}.svg`);
}
