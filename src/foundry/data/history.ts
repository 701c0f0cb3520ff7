import {
  type ArrayField,
  type IntegerField,
  type ObjectField,
  arrayField,
  integerField,
  objectField,
} from "./fields.ts";

/** One thing that a card does to one field of an actor's or item's `system`. */
export type Change = {
  readonly uuid: string;
  readonly field: string;
  /** What the actor pays. Costs are taken first, and never wait for the GM's confirmation. */
  readonly cost?: boolean;
  /** It starts the field afresh, so undoing an earlier card takes nothing from what has been gained since. */
  readonly clears?: boolean;
} & ({ readonly add: number } | { readonly set: string | boolean });

/** A change as it was really made, after clamping. */
export type Receipt = {
  readonly card: string;
  readonly change: Change;
  readonly before: unknown;
  readonly after: unknown;
  /** Taken back. It stays, so that a full list still means that older receipts have dropped out. */
  readonly reversed?: boolean;
};

export type LedgerSchema = {
  receipts: ArrayField<ObjectField<Receipt>>;
  /** Cards posted at or before this server time can no longer change the document. */
  voidUntil: IntegerField;
};

export function ledgerSchema(): LedgerSchema {
  return { receipts: arrayField(objectField()), voidUntil: integerField(0, 0, Number.MAX_SAFE_INTEGER) };
}

/** Part of an update that clears a document's receipts and voids every card so far. */
export function freshLedger(): { receipts: Receipt[]; voidUntil: number } {
  return { receipts: [], voidUntil: game.messages.contents.at(-1)?._stats.createdTime ?? 0 };
}
