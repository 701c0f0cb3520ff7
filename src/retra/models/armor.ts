import { type Choice, type Flag, choice, flag } from "../../foundry/fields.ts";
import { counted, say } from "../../foundry/text.ts";
import { ARMOR, type Suit, WEIGHTS, type Weight } from "../rules/fight.ts";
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
