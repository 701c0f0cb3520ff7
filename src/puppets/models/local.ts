import { booleanField, extendSchema, integerField, schemaField } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { OWN_ARMOR } from "../rules/profile.ts";
import { REACH, SPEED } from "../rules/turn.ts";
import { HARMS } from "../rules/wounds.ts";
import { type Body, FighterModel, PORTRAITS, fighterSchema } from "./fighter.ts";

const schema = extendSchema(fighterSchema, () => ({
  armor: integerField(OWN_ARMOR),
  speed: integerField(SPEED, 1),
  reach: integerField(REACH),
  immune: schemaField({
    physical: booleanField(),
    poison: booleanField(),
    bleeding: booleanField(),
    disease: booleanField(),
    radiation: booleanField(),
  }),
}));

/** A native of the venue, be it a gangster or a tank. It has no budgets: its numbers are typed in (P3). */
export class LocalModel extends FighterModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
  static override LOCALIZATION_PREFIXES = ["PUPPETS.Local"];

  override get portraits(): readonly string[] {
    return PORTRAITS;
  }

  get playable(): boolean {
    return false;
  }

  get body(): Body {
    const { armor, speed, reach } = this;
    return { side: "local", armor, speed, reach, immunities: HARMS.filter((harm) => this.immune[harm]) };
  }

  /** One fast +2 attack, which is what a custom item starts as. */
  override starterItems(): Item.CreateData[] {
    return this.parent.items.size > 0
      ? []
      : [{ type: "equipment", name: localize("PUPPETS.attack.first"), system: { kind: "custom" } }];
  }
}
