import { type Whole, whole } from "../../foundry/fields.ts";
import { GoodsModel, type GoodsSchema } from "./goods.ts";

type Schema = GoodsSchema & { quantity: Whole };

/** Rope, torches, treasure. The price is for one. */
export class GearModel extends GoodsModel<Schema> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), quantity: whole(1) };
  }
}
