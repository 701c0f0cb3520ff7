/** What an actor or an item remembers of the cards that have changed it. `settlement/plan.ts` replays it. */
import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { MAX_INTEGER } from "../limits.ts";
import { documentAt } from "../uuid.ts";
import type { Step, Value } from "./change.ts";
import { defineSchema, htmlField, integerField, objectField } from "./fields.ts";
import { migrateReceipts } from "./migrate-receipts.ts";

export type Start = {
  /**
   * Whose history this is. A copy, such as an unlinked token, inherits histories that are not its own, and must ignore
   * them.
   */
  readonly uuid: string;
  readonly field: string;
  /** The field's value before the first entry. */
  readonly value: Value;
  /** The cards that were last taken out, so that one whose GM left halfway through its undo does not look forgotten. */
  readonly removed: readonly string[];
  /** The last card to have been folded into `value`, and the server's time then. */
  readonly folded?: { readonly card: string; readonly time: number };
};

export type Entry = {
  /** Blank for an edit by hand. */
  readonly card: string;
  /** The revision of the card that landed here. A cost has none. */
  readonly revision?: string;
  readonly step: Step;
};

/**
 * One field's starting value, and the changes since in the order in which they landed. It is one array because Foundry
 * replaces an array whole, but would merge an object with that of an unlinked token's base actor.
 */
export type FieldHistory = [Start, ...Entry[]];

/** A number just before and after a card, and the capacity then. */
export interface ReplayStep {
  readonly before: number;
  readonly after: number;
  readonly max: number;
}

export const trackedSchema = defineSchema(() => ({
  /** The history of each field that cards have changed, by `historyKey`. */
  history: objectField<Record<string, FieldHistory>>(),
  /** Cards posted at or before this server time are locked: they can neither be amended nor change the document. */
  voidUntil: integerField(0, 0, Number.MAX_SAFE_INTEGER),
  notes: htmlField(),
}));
export type TrackedSchema = ReturnType<typeof trackedSchema>;

/** The model of any actor or item of ours: something that cards can change. */
export abstract class TrackedModel<
  Schema extends TrackedSchema = TrackedSchema,
  Parent extends Actor.Implementation | Item.Implementation = Actor.Implementation | Item.Implementation,
> extends foundry.abstract.TypeDataModel<Schema, Parent> {
  static override defineSchema = trackedSchema;

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    migrateReceipts(source);
    return super.migrateData(source);
  }

  /** The highest value that a card may give a field. */
  capacityOf(_field: string): number {
    return MAX_INTEGER;
  }
}

/** The model of one of our actors or items. Undefined once the document has been deleted. */
export function modelFromUuid(uuid: string): TrackedModel | undefined {
  const document = documentAt(uuid);
  const system: unknown = document instanceof Actor || document instanceof Item ? document.system : undefined;
  return system instanceof TrackedModel ? system : undefined;
}

/** Part of a new `system` that has no history, and that no card posted so far can change. */
export function freshHistory(): { history: Record<string, FieldHistory>; voidUntil: number } {
  return { history: {}, voidUntil: game.messages.contents.at(-1)?._stats.createdTime ?? 0 };
}
