/**
 * The hook `time-puppets.settled`. Only the leader sees the world before and after a card, so it sends the differences
 * to the other clients in the options of the card's update.
 */
import type { Difference } from "../api-types.ts";
import { type ActionCard, FIRST_REVISION, IDLE_REVISION, actionCardOf, counts } from "../data/action-card.ts";
import { modelFromUuid } from "../data/history.ts";
import { pathOf } from "./apply.ts";
import { type FieldState, valueWithout } from "./plan.ts";
import { isEqual } from "es-toolkit";

function valueNow(uuid: string, path: string): unknown {
  const document = modelFromUuid(uuid)?.parent;
  if (document instanceof Actor && path === "items") return document.items.map(({ id }) => id);
  return document && foundry.utils.deepClone(foundry.utils.getProperty(document._source, path));
}

/** Notes the fields that a card is about to change. The function that it returns says how they differ by then. */
export function watchFields(card: ActionCard, fields: readonly FieldState[]): () => Difference[] {
  const noted = fields.map((state) => {
    const { uuid, field } = state;
    if (field === "gone") return { uuid, path: "items", before: valueNow(uuid, "items") };
    // Read a new card's "before" from the history, since a GM who left halfway may have made some of its changes already.
    const before = card.changes.length === 0 ? valueWithout(state, card.id) : state.value;
    return { uuid, path: pathOf(field), before: foundry.utils.deepClone(before) };
  });
  return () =>
    noted
      .map((each) => ({ ...each, after: valueNow(each.uuid, each.path) }))
      .filter(({ before, after }) => after !== undefined && !isEqual(before, after));
}

/** Options for the update that settles a card. Foundry hands them to every client. */
export function telling(changes: readonly Difference[]): { timePuppets: { changes: readonly Difference[] } } {
  return { timePuppets: { changes } };
}

/** The revisions of each card that this client has announced, since two GMs may both settle one. */
const announced = new WeakMap<ChatMessage.Implementation, Set<string>>();

/** Calls the hook if this write has settled the card. One that needs no GM is settled as it is posted or amended. */
export function announceSettlement(message: ChatMessage.Implementation, written: object, options: object = {}): void {
  const card = actionCardOf(message);
  if (!card || !counts(card)) return;
  const { getProperty } = foundry.utils;
  const revision = getProperty(written, card.needsSettling ? "system.settled" : "system.revision");
  const known = announced.get(message) ?? new Set();
  if (typeof revision !== "string" || revision === "" || known.has(revision)) return;
  announced.set(message, known.add(revision));
  const changes = getProperty(options, "timePuppets.changes");
  // Frozen, since every listener is given the same one.
  const settlement = Object.freeze({
    amended: ![FIRST_REVISION, IDLE_REVISION].includes(revision),
    // An undo may have been asked for while an earlier revision was being settled.
    undone: card.undone && revision === card.revision,
    changes: Object.freeze(Array.isArray(changes) ? changes.map((each: Difference) => Object.freeze(each)) : []),
  });
  Hooks.callAll("time-puppets.settled", message, settlement);
}
