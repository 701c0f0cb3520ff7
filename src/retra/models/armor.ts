import { booleanField, choiceField, extendSchema } from "../../foundry/data/fields.ts";
import { itemsOf } from "../../foundry/data/item.ts";
import { localize, localizeCount } from "../../foundry/i18n.ts";
import { ARMOR, type Suit, WEIGHTS, protectionOf } from "../rules/fight.ts";
import { adventurerOf } from "./adventurer.ts";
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
    return this.allows({}) && super._preCreate(...args);
  }

  protected override async _preUpdate(...args: Parameters<GoodsModel<Schema>["_preUpdate"]>): Promise<boolean | void> {
    return this.allows({ ...args[0].system }) && super._preUpdate(...args);
  }

  protected override async _preDelete(...args: Parameters<GoodsModel<Schema>["_preDelete"]>): Promise<boolean | void> {
    return this.allows({ worn: false }) && super._preDelete(...args);
  }

  private allows(change: Partial<Suit>): boolean {
    const wearer = adventurerOf(this.parent.actor);
    if (!wearer) return true;
    const others = itemsOf(wearer.parent, ArmorModel).filter((other) => other !== this);
    const suits = [...others, { worn: this.worn, weight: this.weight, ...change }];
    return wearer.allowsBody({ armor: wearer.boosted(Math.max(...suits.map(protectionOf))) });
  }
}
