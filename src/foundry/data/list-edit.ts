/** How an edit by hand to one of a character's lists is stored. `settlement/list-edits.ts` says why, and applies it. */
import type { Step, Value } from "./change.ts";
import { defineSchema, objectField } from "./fields.ts";

export type ListEdit = {
  readonly field: string;
  readonly steps: readonly Step[];
  /** One more than that of any edit that its author had seen. */
  readonly order: number;
  /** The cards that were waiting when it was made, each as its id and revision. They came first, and so land first. */
  readonly after: readonly string[];
};

export const editsSchema = defineSchema(() => ({
  /**
   * The edits, each under a random key, since Foundry merges the keys of two writes but keeps only the later of two
   * lists.
   */
  edits: objectField<Record<string, ListEdit>>(),
  /** By field: the keys of the edits that the stored list already holds. It is always written with that list. */
  absorbed: objectField<Record<string, string[]>>(),
}));

/** The edits to one list, in a `FieldState`, whose `value` is `list` with the `pending` ones applied. */
export interface ListEdits {
  readonly list: Value;
  readonly pending: readonly (readonly [key: string, edit: ListEdit])[];
  readonly absorbed: readonly string[];
}
