import type { Condition } from "../../dice/conditions.ts";
import { isSeen } from "../../foundry/actor-ref.ts";
import { ActionCard, type Judgement, actionSchema } from "../../foundry/data/action-card.ts";
import { summaryLine } from "../../foundry/data/card.ts";
import type { Reader } from "../../foundry/data/change.ts";
import { conditionLabel } from "../../foundry/data/conditions.ts";
import { arrayField, conditionField, extendSchema, integerField, schemaField } from "../../foundry/data/fields.ts";
import type { Memory } from "../../foundry/data/memory.ts";
import { localizeCount } from "../../foundry/i18n.ts";
import { type Blow, type EffectView, effectLines, effectViews, landBlows, landedSchema } from "./blows.ts";

const schema = extendSchema(actionSchema, () => ({
  hits: integerField(1, 1),
  gives: arrayField(conditionField()),
  landed: arrayField(schemaField(landedSchema())),
}));
type Schema = ReturnType<typeof schema>;

/** Hits that the referee deals with no roll (R41). It has no actor, so only a GM's counts. */
export class HazardCard extends ActionCard<Schema> {
  static override defineSchema = schema;

  get template(): string {
    return "retra/effects";
  }

  override get maxTargets(): number {
    return Infinity;
  }

  private get blows(): Blow[] {
    return this.targets.map((target) => ({ target, hits: this.hits, gives: this.gives }));
  }

  override judge(read: Reader): Judgement<Schema> {
    const { changes, landed } = landBlows(this, this.blows, read);
    return { changes, outcome: { landed } };
  }

  override memories(): Memory[] {
    const [{ title }, text] = [this, hazardName(this.hits, this.gives)];
    return this.targets.flatMap((who, index): Memory[] => [
      { kind: "blow", who, by: title, fell: ["dead", "defeated"].includes(this.landed[index]?.left ?? "") },
      { kind: "misfortunes", who, title, text },
    ]);
  }

  override summary(): string[] {
    return effectLines(this.view().effects);
  }

  override view(): { effects: EffectView[] } {
    const effects = this.blows.flatMap((blow, index) =>
      isSeen(blow.target) ? effectViews(this, [blow], this.landed.slice(index, index + 1)) : [],
    );
    return { effects: effects.length > 0 ? effects : [{ text: hazardName(this.hits, this.gives) }] };
  }
}

/** "2 hits · Prone". */
export function hazardName(hits: number, gives: readonly Condition[]): string {
  return summaryLine(localizeCount("RETRA.hits", hits), ...gives.map(conditionLabel));
}
