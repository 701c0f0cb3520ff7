import { clamp } from "../../dice/d6.ts";
import { CharacterModel } from "../data/character.ts";
import type { Change, Receipt } from "../data/history.ts";
import { ItemModel } from "../data/item.ts";
import { updateMarkers } from "./markers.ts";

const KEPT = 50;

type Ledger = CharacterModel | ItemModel;

function ledgerAt(uuid: string): Ledger | undefined {
  const document: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  const system = document instanceof Actor || document instanceof Item ? document.system : undefined;
  return system instanceof CharacterModel || system instanceof ItemModel ? system : undefined;
}

/** A copy of a document, like an unlinked token, inherits receipts that are not its own. */
export function receiptsOf(ledger: Ledger): Receipt[] {
  return ledger.receipts.filter(({ change }) => change.uuid === ledger.parent.uuid);
}

export function hasReceipt(uuid: string, card: string): boolean {
  return ledgerAt(uuid)?.receipts.some((receipt) => receipt.card === card) ?? false;
}

function reverse(ledger: Ledger, value: unknown, { change, before, after }: Receipt): unknown {
  if ("set" in change) return value === after ? before : value;
  return clamp(Number(value) - Number(after) + Number(before), 0, ledger.most(change.field));
}

/** What a field would hold without this card. A card judges by this, so a second judgement agrees with the first. */
export function valueWithout(card: string | null, uuid: string, field: string): unknown {
  const ledger = ledgerAt(uuid);
  if (!ledger) return undefined;
  const value: unknown = foundry.utils.getProperty(ledger, field);
  const receipt = receiptsOf(ledger).find(
    (held) => held.card === card && !held.reversed && held.change.field === field,
  );
  return receipt ? reverse(ledger, value, receipt) : value;
}

function isSame(a: Change, b: Change): boolean {
  return a.field === b.field && ("add" in a ? "add" in b && a.add === b.add : "set" in b && a.set === b.set);
}

export interface Entry {
  readonly card: string;
  readonly postedAt: number;
  /** All that the card should have done to this document. */
  readonly wanted: readonly Change[];
  /** Whether the card changed this document when it was last settled. */
  readonly changedBefore: boolean;
  /** Whether the card is yet to be settled. */
  readonly waits: boolean;
}

/**
 * Brings one document into line with one card, in one write of absolute values and receipts, so that doing it
 * twice changes nothing. Returns false where the card is too old to change the document.
 */
export async function enter(uuid: string, { card, postedAt, wanted, changedBefore, waits }: Entry): Promise<boolean> {
  const ledger = ledgerAt(uuid);
  if (!ledger) return true;
  const receipts = receiptsOf(ledger);
  const droppedOut = changedBefore && receipts.length >= KEPT && !receipts.some((receipt) => receipt.card === card);
  if (droppedOut || postedAt <= ledger.voidUntil) return !changedBefore && wanted.length === 0;

  const held = receipts.filter((receipt) => receipt.card === card && !receipt.reversed);
  const stale = held.filter((receipt) => !wanted.some((change) => isSame(change, receipt.change)));
  const missing = wanted.filter((change) => !held.some((receipt) => isSame(change, receipt.change)));
  if (stale.length + missing.length === 0) {
    // The GM who made the write may have left before the markers followed it.
    if (waits && ledger instanceof CharacterModel) updateMarkers(ledger.parent, true);
    return true;
  }

  const values: Record<string, unknown> = {};
  const valueOf = (field: string): unknown => values[field] ?? foundry.utils.getProperty(ledger, field);
  const kept = receipts.map((receipt) => ({ ...receipt, ...(stale.includes(receipt) && { reversed: true }) }));
  for (const receipt of stale) {
    const { field } = receipt.change;
    const clearing = kept
      .slice(receipts.indexOf(receipt))
      .find(({ change, reversed }) => change.clears && change.field === field && !reversed);
    // What a later card has cleared is taken out of what undoing that card would bring back.
    if (clearing) clearing.before = reverse(ledger, clearing.before, receipt);
    else values[field] = reverse(ledger, valueOf(field), receipt);
  }
  for (const change of missing) {
    const before = valueOf(change.field);
    const after = "set" in change ? change.set : clamp(Number(before) + change.add, 0, ledger.most(change.field));
    values[change.field] = after;
    kept.push({ card, change, before, after });
  }
  await ledger.parent.update({ system: { ...foundry.utils.expandObject(values), receipts: kept.slice(-KEPT) } });
  return true;
}
