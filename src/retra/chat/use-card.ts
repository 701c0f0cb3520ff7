import { actorFromUuid } from "../../foundry/actor-ref.ts";
import { ActionCard, type Judgement, actionSchema } from "../../foundry/data/action-card.ts";
import { type Reader, addTo, asCost } from "../../foundry/data/change.ts";
import {
  arrayField,
  booleanField,
  conditionField,
  extendSchema,
  integerField,
  schemaField,
  stringField,
} from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { GearModel } from "../models/gear.ts";
import { type Blow, type EffectView, effectLines, effectViews, landBlows, landedSchema } from "./blows.ts";

const schema = extendSchema(actionSchema, () => ({
  /** The id of the gear. */
  gear: stringField(),
  heals: integerField(),
  gives: arrayField(conditionField()),

  /** Another card took the last one first. */
  empty: booleanField(),
  landed: arrayField(schemaField(landedSchema())),
}));
type Schema = ReturnType<typeof schema>;

/** Gear that is used up to heal or give a condition (R33). It needs no roll. */
export class UseCard extends ActionCard<Schema> {
  static override defineSchema = schema;

  get template(): string {
    return "retra/effects";
  }

  override get maxTargets(): number {
    return 1;
  }

  private get blows(): Blow[] {
    return this.targets.slice(0, 1).map((target) => ({ target, hits: -this.heals, gives: this.gives }));
  }

  override judge(read: Reader): Judgement<Schema> {
    const gear: unknown = actorFromUuid(this.actor.uuid)?.items.get(this.gear)?.system;
    // An empty bottle may have been deleted since, which takes nothing from a card that has counted.
    const empty = gear instanceof GearModel ? read(gear, "quantity") === 0 : this.changes.length === 0;
    if (empty) return { changes: [], outcome: { empty } };
    const { changes, landed } = landBlows(this, this.blows, read);
    const cost = gear instanceof GearModel ? [asCost(addTo(gear, "quantity", -1))] : [];
    return { changes: [...cost, ...changes], outcome: { empty, landed } };
  }

  override summary(): string[] {
    return effectLines(this.view().effects);
  }

  override view(): { effects: EffectView[] } {
    if (this.empty) return { effects: [{ text: localize("RETRA.use.noneLeft", { name: this.title }) }] };
    return { effects: effectViews(this, this.blows, this.landed) };
  }
}
