import { extendSchema, integerField } from "../../foundry/data/fields.ts";
import { trackedSchema } from "../../foundry/data/history.ts";
import { ItemModel } from "../../foundry/data/item.ts";
import { localizeCount, signed } from "../../foundry/i18n.ts";
import { MAX_COINS } from "../../foundry/limits.ts";

/** A Level check asks for 1,000 a level (R26). */

export const goodsSchema = extendSchema(trackedSchema, () => ({ price: integerField(0, 0, MAX_COINS) }));
export type GoodsSchema = ReturnType<typeof goodsSchema>;

/** Something that coins can buy. */
export abstract class GoodsModel<Schema extends GoodsSchema = GoodsSchema> extends ItemModel<Schema> {
  static override defineSchema = goodsSchema;
  static override LOCALIZATION_PREFIXES = ["RETRA.Goods"];

  override get isPortable(): boolean {
    return true;
  }

  get facts(): string[] {
    return this.price > 0 ? [localizeCount("RETRA.coins", this.price)] : [];
  }
}

/** Undefined for what is not sold, such as a spell. */
export function priceOf(system: unknown): number | undefined {
  const isGoods = (model: unknown): model is GoodsModel => model instanceof GoodsModel;
  return isGoods(system) ? system.price : undefined;
}

export function diceLabel(dice: number): string {
  return localizeCount("RETRA.dice", Math.abs(dice), { amount: signed(dice) });
}
