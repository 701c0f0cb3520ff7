import { booleanField, choiceField, extendSchema } from "../../foundry/data/fields.ts";
import type { KindArtwork } from "../../foundry/data/item.ts";
import { localize, localizeCount } from "../../foundry/i18n.ts";
import { systemPath } from "../../foundry/system.ts";
import { ARMOR, WEIGHTS } from "../rules/fight.ts";
import { GoodsModel, goodsSchema } from "./goods.ts";

const schema = extendSchema(goodsSchema, () => ({ weight: choiceField(WEIGHTS, "light"), worn: booleanField(true) }));
type Schema = ReturnType<typeof schema>;

const PICTURES = {
  light: systemPath("assets/retra/armor/leather-vest.svg"),
  medium: systemPath("assets/retra/armor/chain-mail.svg"),
  heavy: systemPath("assets/retra/armor/breastplate.svg"),
};

export class ArmorModel extends GoodsModel<Schema> {
  static override defineSchema = schema;

  override get artwork(): KindArtwork {
    return { field: "weight", pictures: PICTURES };
  }

  override get facts(): string[] {
    const values = {
      weight: localize(`RETRA.weights.${this.weight}`),
      hits: localizeCount("RETRA.hits", ARMOR[this.weight]),
    };
    return [localize("RETRA.facts.armor", values), ...super.facts];
  }

  override get isIdle(): boolean {
    return !this.worn;
  }

  override get packed(): { worn: false } {
    return { worn: false };
  }
}
