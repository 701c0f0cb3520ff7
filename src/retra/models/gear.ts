import { conditionsFrom, givesField } from "../../foundry/data/condition-item.ts";
import { conditionLabel } from "../../foundry/data/conditions.ts";
import { booleanField, choiceField, extendSchema, integerField, signedField } from "../../foundry/data/fields.ts";
import { formatSeries, localize, localizeCount } from "../../foundry/i18n.ts";
import { ACTIVITIES } from "../rules/classes.ts";
import { GoodsModel, diceLabel, goodsSchema } from "./goods.ts";
import { TESTED, traitName } from "./traits.ts";

const schema = extendSchema(goodsSchema, () => ({
  quantity: integerField(1),
  /** Added to its bearer's actions of one kind, and perhaps only to those that compare one trait (R33). */
  dice: signedField(),
  activity: choiceField(ACTIVITIES, "other"),
  trait: choiceField(TESTED, "none"),
  /** The feet that it lights around its bearer's token, while it is in use. */
  light: integerField(),
  inUse: booleanField(true),
  /** Using one up heals so many hits, and gives this. */
  heals: integerField(),
  gives: givesField(),
}));

/** Rope, arrows, draughts, treasure. The price is for one. */
export class GearModel extends GoodsModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get name(): string {
    return this.parent.name;
  }

  get isUsedUp(): boolean {
    return this.heals > 0 || this.gives.condition !== "";
  }

  /** Whether it matters that it is in use. */
  get isSwitched(): boolean {
    return this.dice !== 0 || this.light > 0 || this.parent.effects.size > 0;
  }

  override get isIdle(): boolean {
    return !this.inUse || this.quantity === 0;
  }

  /** Only one of a stack is alight or at work, and that one stays with the rest. */
  override get packed(): Record<string, boolean> {
    return this.light > 0 || this.parent.effects.size > 0 ? { inUse: false } : {};
  }

  override get facts(): string[] {
    const { dice, activity, trait, heals, light } = this;
    const kind = formatSeries([
      localize(`RETRA.activities.${activity}`),
      ...(trait === "none" ? [] : [traitName(trait)]),
    ]);
    return [
      dice !== 0 && localize("RETRA.facts.aids", { dice: diceLabel(dice), kind }),
      light > 0 && localize("RETRA.facts.light", { feet: light }),
      heals > 0 && localize("RETRA.facts.heals", { hits: localizeCount("RETRA.hits", heals) }),
      ...conditionsFrom(this).map(conditionLabel),
      ...super.facts,
    ].filter((fact) => fact !== false);
  }
}
