import { type Whole, whole } from "../../foundry/fields.ts";
import { ItemModel, type ItemSchema } from "../../foundry/models/item.ts";
import { counted } from "../../foundry/text.ts";

/** A Level check asks for 1,000 a level (R26). */
export const MOST_COINS = 9_999_999;

export type GoodsSchema = ItemSchema & { price: Whole };

/** Something that coins can buy. */
export abstract class GoodsModel<Schema extends GoodsSchema = GoodsSchema> extends ItemModel<Schema> {
  static override defineSchema(): GoodsSchema {
    return { ...super.defineSchema(), price: whole(0, 0, MOST_COINS) };
  }

  get facts(): string[] {
    return this.price > 0 ? [counted("RETRA.coins", this.price)] : [];
  }
}

/** Undefined for what is not sold, such as a spell. */
export function priceOf(system: unknown): number | undefined {
  const isGoods = (model: unknown): model is GoodsModel => model instanceof GoodsModel;
  return isGoods(system) ? system.price : undefined;
}
