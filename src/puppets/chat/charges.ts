import type { ActionCard } from "../../foundry/data/action-card.ts";
import { type Change, type Reader, addTo, asCost } from "../../foundry/data/change.ts";
import { holderFromUuid } from "../../foundry/data/holder.ts";
import { lastCopyOf } from "../../foundry/settlement/moves.ts";
import { EquipmentModel } from "../models/equipment.ts";

/** What it costs to use one of the actor's own items: a charge, or nothing. Undefined where earlier cards have used the last, or handed the item over. */
export function chargeFor(card: ActionCard, itemId: string, read: Reader): Change[] | undefined {
  const holder = holderFromUuid(card.actor.uuid);
  if (holder && read(holder, "gone").includes(itemId)) {
    // A card that had paid a charge is locked by now. One that needed none can still be retargeted.
    const gone = lastCopyOf(holder, itemId)?.system;
    return card.settled && gone instanceof EquipmentModel && gone.numbers.charges === undefined ? [] : undefined;
  }
  const item = holder?.parent.items.get(itemId)?.system;
  if (!(item instanceof EquipmentModel) || item.numbers.charges === undefined) return [];
  // A card that is amended has paid already, whatever has been refilled and spent since.
  const hasPaid = card.changes.some(({ uuid }) => uuid === item.parent.uuid);
  return hasPaid || read(item, "spent") < item.numbers.charges ? [asCost(addTo(item, "spent", 1))] : undefined;
}
