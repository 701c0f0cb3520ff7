/** Whatever cards can move items to and from: a character, or the stash. */
import { MAX_COINS } from "../limits.ts";
import { arrayField, booleanField, extendSchema, integerField, stringField } from "./fields.ts";
import { TrackedModel, modelFromUuid, trackedSchema } from "./history.ts";

export const holderSchema = extendSchema(trackedSchema, () => ({
  /** The ids of the items that cards have taken from it. Its history is the record of each move, with a copy of the item. */
  gone: arrayField(stringField()),
  /** The GM lets players take its things, while it is out of the fight. */
  searchable: booleanField(),
}));
export type HolderSchema = ReturnType<typeof holderSchema>;

export abstract class HolderModel<Schema extends HolderSchema = HolderSchema> extends TrackedModel<
  Schema,
  Actor.Implementation
> {
  static override defineSchema = holderSchema;

  /** Whether a player may take from it without owning it. */
  abstract get isOpen(): boolean;
}

/** A world has one stash, under this id. A GM's client makes it when something is first put in. */
export const STASH_ID = "timePuppetsStash";
export const STASH_UUID = `Actor.${STASH_ID}`;

const stashSchema = extendSchema(holderSchema, () => ({ coins: integerField(0, 0, MAX_COINS) }));

export class StashModel extends HolderModel<ReturnType<typeof stashSchema>> {
  static override defineSchema = stashSchema;

  override capacityOf(field: string): number {
    return field === "coins" ? MAX_COINS : super.capacityOf(field);
  }

  get isOpen(): boolean {
    return true;
  }
}

export function holderFromUuid(uuid: string): HolderModel | undefined {
  const model: unknown = modelFromUuid(uuid);
  return model instanceof HolderModel ? model : undefined;
}
