/**
 * Lets a card and a user change one list, such as conditions, at the same moment. Of two writes to a list Foundry keeps
 * only the later, so only a GM's settlement writes the list. An edit by hand is stored beside it, and is applied
 * whenever the list is read. The next settlement absorbs the edit: it writes it into the list.
 */
import { takeWhile, partition, uniq } from "es-toolkit";
import { actorFromUuid } from "../actor-ref.ts";
import { type ActionCard, actionCardOf } from "../data/action-card.ts";
import type { FieldOf, Step, Value } from "../data/change.ts";
import { type CharacterModel, characterOf } from "../data/character.ts";
import type { TrackedModel } from "../data/history.ts";
import type { ListEdit, ListEdits } from "../data/list-edit.ts";
import { deletion } from "../version.ts";
import { waitingCards } from "./card-index.ts";
import { type FieldState, afterStep } from "./plan.ts";

/** How many absorbed edits are kept, in case a slower GM's write that lacks them is still on its way. */
const KEPT = 10;

function keyOf({ id, revision }: ActionCard): string {
  return `${id} ${revision}`;
}

function editsIn(model: TrackedModel): ListEdits["pending"] {
  const edits = Object.entries(characterOf(model.parent instanceof Actor ? model.parent : null)?._source.edits ?? {});
  return edits.toSorted(([a, one], [b, other]) => one.order - other.order || (a < b ? -1 : 1));
}

function applied(list: Value, edits: ListEdits["pending"]): Value {
  return edits.flatMap(([, { steps }]) => steps).reduce(afterStep, list);
}

/** A field with its edits applied. Nearly every field has none. */
export function withEdits(model: TrackedModel, state: FieldState): FieldState {
  const own = Array.isArray(state.value) ? editsIn(model).filter(([, { field }]) => field === state.field) : [];
  if (own.length === 0) return state;
  const known = foundry.utils.getProperty(model._source, `absorbed.${state.field}`);
  const [held, pending] = partition(own, ([key]) => Array.isArray(known) && known.includes(key));
  const edits = { list: state.value, pending, absorbed: held.map(([key]) => key) };
  return { ...state, value: applied(state.value, pending), edits };
}

/** The fields of a model that have edits. */
export function editedFields(model: TrackedModel): string[] {
  return uniq(editsIn(model).map(([, { field }]) => field));
}

/** A field as a card finds it: with the edits that were made before it absorbed, and the later ones set aside. */
export function beforeCard(state: FieldState, card?: ActionCard): FieldState {
  if (!state.edits) return state;
  const { list, pending, absorbed } = state.edits;
  const earlier = takeWhile(pending, ([, { after }]) => !card || !after.includes(keyOf(card)));
  const value = applied(list, earlier);
  const edits = {
    list: value,
    pending: pending.slice(earlier.length),
    absorbed: [...absorbed, ...earlier.map(([key]) => key)],
  };
  return { ...state, value, edits };
}

/** A field that a card has changed, with the edits that `beforeCard` set aside applied again. */
export function afterCard(state: FieldState): FieldState {
  const { value, edits } = state;
  return edits ? { ...state, value: applied(value, edits.pending), edits: { ...edits, list: value } } : state;
}

/** The part of an update that stores a list with the edits that it has absorbed, and deletes the oldest of those. */
export function listUpdate({ field, edits }: FieldState): Record<string, unknown> {
  if (!edits) return {};
  const old = edits.absorbed.slice(0, -KEPT).map((key) => deletion("system.edits", key));
  return Object.assign({ [`system.${field}`]: edits.list, [`system.absorbed.${field}`]: edits.absorbed }, ...old);
}

/** The update that edits one of a character's lists by hand. */
export function editOf(model: CharacterModel, field: string, steps: readonly Step[]): Record<string, ListEdit> {
  const order = (editsIn(model).at(-1)?.[1].order ?? 0) + 1;
  const after = [...waitingCards].flatMap((id) => actionCardOf(game.messages.get(id)) ?? []).map(keyOf);
  return { [`system.edits.${foundry.utils.randomID()}`]: { field, steps, order, after } };
}

/** One at a time, so that the second of two quick edits is ordered after the first. */
const semaphore = new foundry.utils.Semaphore(1);

/** Edits a list by hand. `stepsFor` is called when the edit's turn comes, so that it sees the edits before it. */
export async function editList<Model extends CharacterModel>(
  { parent }: Model,
  field: FieldOf<Model, readonly unknown[]>,
  stepsFor: () => readonly Step[],
): Promise<void> {
  await semaphore.add(async () => {
    const model = characterOf(actorFromUuid(parent.uuid));
    await model?.parent.update(editOf(model, field, stepsFor()));
  });
}

/**
 * For `_preUpdate`: notes a list's edits as absorbed when a macro replaces the list. The macro read the list with those
 * edits applied, so they must not be applied again.
 */
export function absorbInReplaced(model: TrackedModel, changes: object): void {
  const { hasProperty, setProperty } = foundry.utils;
  for (const field of editedFields(model)) {
    if (!hasProperty(changes, `system.${field}`) || hasProperty(changes, `system.absorbed.${field}`)) continue;
    // An import of an exported copy brings the list as it was stored, with its edits still beside it.
    const isBrought = (key: string): boolean => hasProperty(changes, `system.edits.${key}`);
    const keys = editsIn(model).flatMap(([key, edit]) => (edit.field === field && !isBrought(key) ? key : []));
    setProperty(changes, `system.absorbed.${field}`, keys);
  }
}
