import { extendSchema, integerField } from "../../foundry/data/fields.ts";
import { GoodsModel, goodsSchema } from "./goods.ts";

const schema = extendSchema(goodsSchema, () => ({ quantity: integerField(1) }));

/** Rope, torches, treasure. The price is for one. */
export class GearModel extends GoodsModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
}
