/** Format 1 kept one list of `receipts`, each with a field's value before and after a card, where we keep histories. */
import { groupBy } from "es-toolkit";
import { type Entry, type FieldHistory, type Start, type Step, type Value, historyKey } from "./change.ts";

type OldChange = { uuid: string; field: string; clears?: boolean } & ({ add: number } | { set: Value });
type Receipt = { card: string; change: OldChange; before: Value; after: Value; reversed?: boolean };

/** The most receipts that format 1 kept. A list this long may have dropped older ones. */
const FULL = 50;

function isReceipts(value: unknown): value is Receipt[] {
  return Array.isArray(value) && value.every((receipt) => typeof receipt?.change?.field === "string");
}

function stepOf({ change, before, after }: Receipt): Step {
  if ("set" in change || change.clears) return { set: after };
  // A receipt shows the capacity only where it cut a wound short. Otherwise the present one is used.
  return Number(after) < Number(before) + change.add ? { add: change.add, max: Number(after) } : { add: change.add };
}

/** A gap between two receipts was an edit by hand, apart from what the undoing of earlier cards explains. */
function entriesOf(receipts: readonly Receipt[]): Entry[] {
  const entries: Entry[] = [];
  let undone = 0;
  for (const [index, receipt] of receipts.entries()) {
    const { card, before, after, reversed } = receipt;
    const last = receipts[index - 1];
    if (last && last.after !== before && typeof before === "number") {
      entries.push({ card: "", step: { add: before - Number(last.after) + undone } });
      undone = 0;
    } else if (last && last.after !== before && !receipts.slice(0, index).some((earlier) => earlier.reversed)) {
      entries.push({ card: "", step: { set: before } });
    }
    if (reversed) undone += Number(after) - Number(before);
    else entries.push({ card, step: stepOf(receipt) });
  }
  return entries;
}

/**
 * Turns receipts into histories. The server keeps the old key, so this runs at every load, and must leave alone any
 * history that has been written since.
 */
export function migrateReceipts(source: { receipts?: unknown; history?: Record<string, FieldHistory> }): void {
  const { receipts } = source;
  delete source.receipts;
  if (!isReceipts(receipts)) return;
  for (const [field, all] of Object.entries(groupBy(receipts, ({ change }) => change.field))) {
    const uuid = all.at(-1)?.change.uuid ?? "";
    const own = all.filter(({ change }) => change.uuid === uuid);
    const held = source.history?.[historyKey(field)]?.[0].uuid;
    // An unlinked token's UUID ends with that of its base actor, whose histories it inherits.
    if (held && !uuid.endsWith(`.${held}`)) continue;
    const start: Start = {
      uuid,
      field,
      value: own[0]?.before ?? 0,
      removed: own.filter(({ reversed }) => reversed).map(({ card }) => card),
      ...(receipts.length >= FULL && { folded: { card: "", time: Number.MAX_SAFE_INTEGER } }),
    };
    source.history = { ...source.history, [historyKey(field)]: [start, ...entriesOf(own)] };
  }
}
