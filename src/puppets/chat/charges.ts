import { actorFromUuid } from "../../foundry/actor-ref.ts";
import type { ActionCard } from "../../foundry/data/action-card.ts";
import type { Change } from "../../foundry/data/history.ts";
import { valueWithout } from "../../foundry/settlement/apply.ts";
import { equipmentOf } from "../models/loadout.ts";

/** What it costs to use one of the actor's own items: a charge, or nothing. Undefined where earlier cards have used the last. */
export function chargeFor(card: ActionCard, itemId: string): Change[] | undefined {
  const actor = actorFromUuid(card.actor.uuid);
  const item = actor && equipmentOf(actor).find(({ parent }) => parent.id === itemId);
  const charges = item?.numbers.charges;
  if (!item || charges === undefined) return [];
  const { uuid } = item.parent;
  return Number(valueWithout(card.parent.id, uuid, "spent")) < charges
    ? [{ uuid, field: "spent", add: 1, cost: true }]
    : undefined;
}
