import { actorFromUuid } from "../../foundry/actor-ref.ts";
import { ActionCard } from "../../foundry/data/action-card.ts";
import { type Change, type Reader, addTo, asCost } from "../../foundry/data/change.ts";
import { EquipmentModel } from "../models/equipment.ts";

/** What it costs to use one of the actor's own items: a charge, or nothing. Undefined where earlier cards have used the last. */
export function chargeFor(card: ActionCard, itemId: string, read: Reader): Change[] | undefined {
  const item = actorFromUuid(card.actor.uuid)?.items.get(itemId)?.system;
  if (!(item instanceof EquipmentModel) || item.numbers.charges === undefined) return [];
  // A card that is amended has paid already, whatever has been refilled and spent since.
  const hasPaid = card.changes.some(({ uuid }) => uuid === item.parent.uuid);
  return hasPaid || read(item, "spent") < item.numbers.charges ? [asCost(addTo(item, "spent", 1))] : undefined;
}
