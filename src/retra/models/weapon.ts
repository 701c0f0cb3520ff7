import { booleanField, extendSchema, integerField } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { GoodsModel, goodsSchema } from "./goods.ts";

const schema = extendSchema(goodsSchema, () => ({
  /** Otherwise it is used at range (R30). */
  melee: booleanField(true),
  /** A melee weapon's length (R13). A bite has none. */
  feet: integerField(),
}));

export class WeaponModel extends GoodsModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  override get facts(): string[] {
    const kind = this.melee ? (this.feet > 0 ? "long" : "melee") : "ranged";
    return [localize(`RETRA.facts.${kind}`, { feet: this.feet }), ...super.facts];
  }
}
