import { type Verdict, isWaiting } from "../../foundry/cards/action-card.ts";
import { type Choice, type Flag, type Text, type Whole, choice, flag, text, whole } from "../../foundry/fields.ts";
import type { Change } from "../../foundry/models/ledger.ts";
import { say } from "../../foundry/text.ts";
import { profileOf } from "../models/loadout.ts";
import { misses, woundsFor } from "../rules/attack.ts";
import { HARMS, type Harm } from "../rules/wounds.ts";
import { chargeFor } from "./charges.ts";
import { type HitsField, dealWounds, hitRows, hitsField, targetsOf } from "./harm.ts";
import { RollCard, type RollSchema } from "./roll-card.ts";

type Schema = RollSchema & {
  /** The id of the item, or of the skill that needs none. */
  weapon: Text;
  harm: Choice<Harm>;
  blast: Flag;
  slow: Flag;
  /** The weapon's initiative, where the round started with a quicker one (P23). */
  drawn: Whole;
  /** Drawing readied the weapon. */
  readies: Flag;

  hits: HitsField;
  missed: Flag;
  /** An earlier card had spent the explosive. */
  empty: Flag;
};

export class AttackCard extends RollCard<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      weapon: text(),
      harm: choice(HARMS, "physical"),
      blast: flag(),
      slow: flag(),
      drawn: whole(),
      readies: flag(),
      hits: hitsField(),
      missed: flag(),
      empty: flag(),
    };
  }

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
      harm: this.harm !== "physical" && say(`PUPPETS.harms.${this.harm}`),
      empty: this.empty,
    };
  }
}
