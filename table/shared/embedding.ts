import { omitBy } from "es-toolkit";
import type { Data, Operation, Source } from "../protocol.ts";
import { applyChanges, deepClone } from "./objects.ts";

/** The field of its parent in which each kind of embedded document is stored. */
export const EMBEDDED_IN: Record<string, string> = {
  Item: "items",
  ActiveEffect: "effects",
  Token: "tokens",
  Wall: "walls",
  Combatant: "combatants",
  JournalEntryPage: "pages",
  TableResult: "results",
};

export function children(parent: Data, type: string): Source[] {
  const field = EMBEDDED_IN[type];
  if (!field) throw new Error(`${type} is not an embedded document.`);
  return (parent[field] ??= []) as Source[];
}

/** A world UUID as its steps of document name and id. */
export function uuidSteps(uuid: string | null): [type: string, id: string][] {
  return Array.from(uuid?.matchAll(/([^.]+)\.([^.]+)/g) ?? [], ([, type = "", id = ""]) => [type, id]);
}

/** The actor of an unlinked token: its base actor, with whatever the token's delta has changed. */
export function applyDelta(base: Source, delta: Data): Source {
  const own = omitBy(delta, (value, key) => value === null || ["_id", "items", "effects"].includes(key));
  const actor = applyChanges(deepClone(base), own);
  for (const type of ["Item", "ActiveEffect"]) {
    const inherited = children(actor, type);
    const merged = new Map(
      [...inherited, ...deepClone(children({ ...delta }, type))].map((child) => [child._id, child]),
    );
    inherited.splice(0, Infinity, ...[...merged.values()].filter((child) => !child._tombstone));
  }
  return actor;
}

/** Notes in a token's delta an operation that has just been applied to its actor, or to something in that actor. */
export function recordInDelta(delta: Data, actor: Data, { type, parentUuid, documents }: Operation): void {
  if (type === "Actor") {
    for (const { _id, ...changes } of documents) applyChanges(delta, changes);
    return;
  }
  const [, , , holder] = uuidSteps(parentUuid);
  for (const [childType, id] of holder ? [holder] : documents.map(({ _id }) => [type, _id] as const)) {
    const entries = children(delta, childType);
    const entry = deepClone(children(actor, childType).find(({ _id }) => _id === id)) ?? { _id: id, _tombstone: true };
    const index = entries.findIndex(({ _id }) => _id === id);
    entries[index < 0 ? entries.length : index] = entry;
  }
}
