import { ActionCard, type ActionSchema, type Verdict } from "../../foundry/cards/action-card.ts";
import { type Choice, type Whole, choice, whole } from "../../foundry/fields.ts";
import { counted, say } from "../../foundry/text.ts";
import { HARMS, type Harm } from "../rules/wounds.ts";
import { type HitsField, dealWounds, hitRows, hitsField } from "./harm.ts";

type Schema = ActionSchema & { wounds: Whole; harm: Choice<Harm>; hits: HitsField };

/** A fixed number of wounds of one kind of harm (P36). It has no actor, so only a GM's counts. */
export class HazardCard extends ActionCard<Schema> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), wounds: whole(1, 1), harm: choice(HARMS, "physical"), hits: hitsField() };
  }

  get template(): string {
    return "puppets/hazard-card";
  }

  override get mostTargets(): number {
    return Infinity;
  }

  override judge(): Verdict {
    const { hits, changes } = dealWounds(this, this.harm, () => this.wounds);
    return { changes, outcome: { hits } };
  }

  view(): object {
    return { deals: hazardName(this.wounds, this.harm), rows: hitRows(this, this.hits) };
  }
}

/** "2 wounds, Poison". */
export function hazardName(wounds: number, harm: Harm): string {
  return say("PUPPETS.hazard.deals", { wounds: counted("PUPPETS.wounds", wounds), harm: say(`PUPPETS.harms.${harm}`) });
}
