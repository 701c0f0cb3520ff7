import { type Choice, type Flag, choice, flag } from "../../foundry/fields.ts";
import { counted, say } from "../../foundry/text.ts";
import { ARMOR, WEIGHTS, type Weight } from "../rules/fight.ts";
import { GoodsModel, type GoodsSchema } from "./goods.ts";

type Schema = GoodsSchema & { weight: Choice<Weight>; worn: Flag };

export class ArmorModel extends GoodsModel<Schema> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), weight: choice(WEIGHTS, "light"), worn: flag(true) };
  }

  override get facts(): string[] {
    const values = { weight: say(`RETRA.weights.${this.weight}`), hits: counted("RETRA.hits", ARMOR[this.weight]) };
    return [say("RETRA.facts.armor", values), ...super.facts];
  }
}
