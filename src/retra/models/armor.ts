import { booleanField, choiceField, extendSchema } from "../../foundry/data/fields.ts";
import { localize, localizeCount } from "../../foundry/i18n.ts";
import { ARMOR, type Suit, WEIGHTS } from "../rules/fight.ts";
import { GoodsModel, goodsSchema } from "./goods.ts";

const schema = extendSchema(goodsSchema, () => ({ weight: choiceField(WEIGHTS, "light"), worn: booleanField(true) }));
type Schema = ReturnType<typeof schema>;

export class ArmorModel extends GoodsModel<Schema> {
  static override defineSchema = schema;

  override get facts(): string[] {
    const values = {
      weight: localize(`RETRA.weights.${this.weight}`),
      hits: localizeCount("RETRA.hits", ARMOR[this.weight]),
    };
    return [localize("RETRA.facts.armor", values), ...super.facts];
  }

  protected override async _preCreate(...args: Parameters<GoodsModel<Schema>["_preCreate"]>): Promise<boolean | void> {
    return (await this.allows({})) && super._preCreate(...args);
  }

  protected override async _preUpdate(...args: Parameters<GoodsModel<Schema>["_preUpdate"]>): Promise<boolean | void> {
    return (await this.allows({ ...args[0].system })) && super._preUpdate(...args);
  }

  protected override async _preDelete(...args: Parameters<GoodsModel<Schema>["_preDelete"]>): Promise<boolean | void> {
    return (await this.allows({ worn: false })) && super._preDelete(...args);
  }

  private async allows(change: Partial<Suit>): Promise<boolean> {
    const hurt = foundry.utils.getProperty(this.parent, "actor.system.hits.value");
    return !hurt || (await import("./wearing.ts")).mayChangeArmor(this, change);
  }
}
