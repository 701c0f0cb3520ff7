import type { ActionCard, ActionSchema, Judgement } from "../data/action-card.ts";
import type { Reader, Value } from "../data/change.ts";
import { type TrackedModel, modelFromUuid } from "../data/history.ts";
import { fieldId } from "./apply.ts";
import { afterStep, atCapacity } from "./plan.ts";

type ValueReader = (model: TrackedModel, field: string) => Value;

/** A `Reader` gives each field the type that its model declares, which a history does not keep. */
export function asReader(read: ValueReader): Reader {
  return read as Reader;
}

/** For a card that is made of several, each of which meets a world that those before it have changed. */
export class Overlay {
  private readonly values = new Map<string, Value>();
  private readonly base: ValueReader;

  constructor(base: Reader) {
    this.base = base as ValueReader;
  }

  readonly read: ValueReader = (model, field) =>
    this.values.get(fieldId({ uuid: model.parent.uuid, field })) ?? this.base(model, field);

  /** Judges a card, and counts its changes from then on. */
  judge(card: ActionCard): Judgement<ActionSchema> | undefined {
    const judgement = card.judge?.(asReader(this.read));
    for (const change of judgement?.changes ?? []) {
      const model = modelFromUuid(change.uuid);
      if (!model) continue;
      const step = atCapacity(change, model.capacityOf(change.field));
      this.values.set(fieldId(change), afterStep(this.read(model, change.field), step));
    }
    return judgement;
  }
}
