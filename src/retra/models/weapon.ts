import { type Flag, type Whole, flag, whole } from "../../foundry/fields.ts";
import { say } from "../../foundry/text.ts";
import { GoodsModel, type GoodsSchema } from "./goods.ts";

type Schema = GoodsSchema & {
  /** Otherwise it is used at range (R30). */
  melee: Flag;
  /** A melee weapon's length (R13). A bite has none. */
  feet: Whole;
};

export class WeaponModel extends GoodsModel<Schema> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), melee: flag(true), feet: whole() };
  }

  override get facts(): string[] {
    const kind = this.melee ? (this.feet > 0 ? "long" : "melee") : "ranged";
    return [say(`RETRA.facts.${kind}`, { feet: this.feet }), ...super.facts];
  }
}
