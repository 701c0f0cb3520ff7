import { type Flag, type Group, type Whole, flag, group, whole } from "../../foundry/fields.ts";
import { say } from "../../foundry/text.ts";
import { OWN_ARMOR } from "../rules/profile.ts";
import { REACH, SPEED } from "../rules/turn.ts";
import { HARMS, type Harm } from "../rules/wounds.ts";
import { type Body, FighterModel, type FighterSchema } from "./fighter.ts";

type Schema = FighterSchema & { armor: Whole; speed: Whole; reach: Whole; immune: Group<Record<Harm, Flag>> };

/** A native of the venue, be it a gangster or a tank. It has no budgets: its numbers are typed in (P3). */
export class LocalModel extends FighterModel<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      armor: whole(OWN_ARMOR),
      speed: whole(SPEED, 1),
      reach: whole(REACH),
      immune: group({ physical: flag(), poison: flag(), bleeding: flag(), disease: flag(), radiation: flag() }),
    };
  }

  get playable(): boolean {
    return false;
  }

  get body(): Body {
    const { armor, speed, reach } = this;
    return { side: "local", armor, speed, reach, immunities: HARMS.filter((harm) => this.immune[harm]) };
  }

  /** One fast +2 attack, which is what a custom item starts as. */
  override starterItems(): Item.CreateData[] {
    return this.parent.items.size > 0
      ? []
      : [{ type: "equipment", name: say("PUPPETS.attack.first"), system: { kind: "custom" } }];
  }
}
