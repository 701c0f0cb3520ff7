import { sum } from "../../dice/d6.ts";
import { conditionsFrom, givesField } from "../../foundry/data/condition-item.ts";
import { conditionLabel } from "../../foundry/data/conditions.ts";
import { booleanField, extendSchema, integerField, signedField, stringField } from "../../foundry/data/fields.ts";
import { gameOf } from "../../foundry/data/games.ts";
import { type KindArtwork, itemsOf } from "../../foundry/data/item.ts";
import { localize, localizeCount } from "../../foundry/i18n.ts";
import { isCalled } from "../../foundry/names.ts";
import { expected } from "../../foundry/settlement/expected.ts";
import { systemPath } from "../../foundry/system.ts";
import { GearModel } from "./gear.ts";
import { GoodsModel, diceLabel, goodsSchema } from "./goods.ts";

const MAX_ATTACKS = 10;

export const RANGED_PICTURE = systemPath("assets/retra/weapon/bow-arrow.svg");

const schema = extendSchema(goodsSchema, () => ({
  /** Otherwise it is used at range (R30). */
  melee: booleanField(true),
  /** A melee weapon's length (R13). A bite has none. */
  feet: integerField(),
  /** A ranged weapon's, in feet. 0 is no limit. */
  range: integerField(),
  /** Added to each of its attacks (R33). */
  dice: signedField(),
  hits: integerField(1),
  attacks: integerField(1, 1, MAX_ATTACKS),
  /** The name of the gear that each attack uses one of. Blank for none. */
  ammunition: stringField(),
  gives: givesField(),
}));

export class WeaponModel extends GoodsModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  override get artwork(): KindArtwork {
    return { field: "melee", pictures: { false: RANGED_PICTURE } };
  }

  /** A creature's bite has no length and no price. */
  override get isLoot(): boolean {
    return this.feet > 0 || this.price > 0 || !this.parent.actor || !gameOf(this.parent.actor);
  }

  override get facts(): string[] {
    const { melee, feet, range, dice, hits, attacks, ammunition } = this;
    const kind = melee ? (feet > 0 ? "long" : "melee") : range > 0 ? "rangedTo" : "ranged";
    const left = this.parent.actor && sum(this.stacks.map((stack) => expected(stack, "quantity")));
    return [
      localize(`RETRA.facts.${kind}`, { feet: melee ? feet : range }),
      dice !== 0 && diceLabel(dice),
      hits !== 1 && localizeCount("RETRA.hits", hits),
      attacks > 1 && localizeCount("RETRA.attacks", attacks),
      ...conditionsFrom(this).map(conditionLabel),
      ammunition !== "" &&
        localize(`RETRA.facts.${left === null ? "uses" : "left"}`, {
          name: this.stacks[0]?.parent.name ?? ammunition,
          count: left ?? 0,
        }),
      ...super.facts,
    ].filter((fact) => fact !== false);
  }

  /** Its bearer's gear that is its ammunition. */
  get stacks(): GearModel[] {
    const { actor } = this.parent;
    return actor && this.ammunition ? itemsOf(actor, GearModel).filter((gear) => this.shoots(gear)) : [];
  }

  shoots({ parent }: GearModel): boolean {
    return isCalled(parent, this.ammunition);
  }
}
