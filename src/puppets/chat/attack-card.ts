import { type Verdict, isWaiting } from "../../foundry/data/action-card.ts";
import { booleanField, choiceField, extendSchema, integerField, stringField } from "../../foundry/data/fields.ts";
import type { Change } from "../../foundry/data/history.ts";
import { localize } from "../../foundry/i18n.ts";
import { profileOf } from "../models/loadout.ts";
import { misses, woundsFor } from "../rules/attack.ts";
import { HARMS } from "../rules/wounds.ts";
import { chargeFor } from "./charges.ts";
import { dealWounds, hitRows, hitsField, targetsOf } from "./harm.ts";
import { RollCard, rollSchema } from "./roll-card.ts";

const schema = extendSchema(rollSchema, () => ({
  /** The id of the item, or of the skill that needs none. */
  weapon: stringField(),
  harm: choiceField(HARMS, "physical"),
  blast: booleanField(),
  slow: booleanField(),
  /** The weapon's initiative, where the round started with a quicker one (P23). */
  drawn: integerField(),
  /** Drawing readied the weapon. */
  readies: booleanField(),

  hits: hitsField(),
  missed: booleanField(),
  /** An earlier card had spent the explosive. */
  empty: booleanField(),
}));

export class AttackCard extends RollCard<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get template(): string {
    return "puppets/attack-card";
  }

  /** One roll of an explosive meets everyone in the blast (P33). */
  override get mostTargets(): number {
    return this.blast ? Infinity : 1;
  }

  get failed(): boolean {
    return this.missed && !isWaiting(this);
  }

  override judge(): Verdict {
    const charge = chargeFor(this, this.weapon);
    if (!charge) return { changes: [], outcome: { hits: [], missed: false, empty: true } };
    const ready: Change[] = this.readies
      ? [{ uuid: this.actor.uuid, field: "readied", set: this.weapon, cost: true }]
      : [];
    const { total } = this;
    const armors = targetsOf(this).map((target) => profileOf(target).armor);
    const { hits, changes } = dealWounds(this, this.harm, (target) => woundsFor(total, profileOf(target).armor));
    const missed = armors.length > 0 && misses(total, armors);
    return { changes: [...charge, ...ready, ...changes], outcome: { hits, missed, empty: false } };
  }

  view(): object {
    return {
      roll: this.rollView(),
      rows: hitRows(this, this.hits),
      harm: this.harm !== "physical" && localize(`PUPPETS.harms.${this.harm}`),
      empty: this.empty,
    };
  }
}
