import type { ActionCard } from "../../foundry/cards/action-card.ts";
import { actorAt } from "../../foundry/cards/party.ts";
import { valueWithout } from "../../foundry/cards/receipts.ts";
import type { Change } from "../../foundry/models/ledger.ts";
import { equipmentOf } from "../models/loadout.ts";

/** What it costs to use one of the actor's own items: a charge, or nothing. Undefined where earlier cards have used the last. */
export function chargeFor(card: ActionCard, itemId: string): Change[] | undefined {
  const actor = actorAt(card.actor.uuid);
  const item = actor && equipmentOf(actor).find(({ parent }) => parent.id === itemId);
  const charges = item?.numbers.charges;
  if (!item || charges === undefined) return [];
  const { uuid } = item.parent;
  return Number(valueWithout(card.parent.id, uuid, "spent")) < charges
    ? [{ uuid, field: "spent", add: 1, cost: true }]
    : undefined;
}
