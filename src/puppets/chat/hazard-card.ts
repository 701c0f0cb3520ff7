import type { Condition } from "../../dice/conditions.ts";
import { ActionCard, type Judgement, actionSchema } from "../../foundry/data/action-card.ts";
import { summaryLine } from "../../foundry/data/card.ts";
import type { Reader } from "../../foundry/data/change.ts";
import { conditionLabel } from "../../foundry/data/conditions.ts";
import { choiceField, extendSchema, integerField } from "../../foundry/data/fields.ts";
import type { Memory } from "../../foundry/data/memory.ts";
import { localize, localizeCount } from "../../foundry/i18n.ts";
import { HARMS, type Harm } from "../rules/wounds.ts";
import { type TargetRow, blowsOf, dealWounds, hitRows, hitsSchema, rowLines } from "./harm.ts";

const schema = extendSchema(actionSchema, () => ({
  wounds: integerField(1, 1),
  harm: choiceField(HARMS, "physical"),
  ...hitsSchema(),
}));
type Schema = ReturnType<typeof schema>;

/** A fixed number of wounds of one kind of harm (P36). It has no actor, so only a GM's counts. */
export class HazardCard extends ActionCard<Schema> {
  static override defineSchema = schema;

  get template(): string {
    return "puppets/hazard-card";
  }

  override get maxTargets(): number {
    return Infinity;
  }

  override judge(read: Reader): Judgement<Schema> {
    const { hits, changes } = dealWounds(this, this.harm, () => this.wounds, read);
    return { changes, outcome: { hits } };
  }

  override memories(): Memory[] {
    const [blows, text] = [blowsOf(this, this.hits, this.title), hazardName(this.wounds, this.harm, this.gives)];
    return [...blows, ...blows.map(({ who }): Memory => ({ kind: "misfortunes", who, title: this.title, text }))];
  }

  override summary(): string[] {
    const { deals, rows } = this.view();
    return [deals, ...rowLines(rows)];
  }

  override view(): { deals: string; rows: TargetRow[] } {
    return { deals: hazardName(this.wounds, this.harm, this.gives), rows: hitRows(this, this.hits) };
  }
}

/** "2 wounds, Poison". */
export function hazardName(wounds: number, harm: Harm, gives: readonly Condition[]): string {
  const deals = localize("PUPPETS.hazard.deals", {
    wounds: localizeCount("PUPPETS.wounds", wounds),
    harm: localize(`PUPPETS.harms.${harm}`),
  });
  return summaryLine(deals, ...gives.map(conditionLabel));
}
