/**
 * Lets an actor veto a write to its items, its Active Effects or its items' effects. A batch passes or fails as a
 * whole.
 */
import { characterOf } from "./character.ts";

type Holding = Item.Implementation | ActiveEffect.Implementation;

/** `replacements` gives the data that would stand in place of the documents that are written. */
function allows(written: readonly Holding[], replacements: () => object[]): boolean {
  const [first] = written;
  const holder = first?.parent;
  const character = characterOf(holder instanceof Item ? holder.actor : holder);
  if (!first || !character) return true;
  return character.allowsHoldings(() => {
    const source = character.parent.toObject();
    const within = source.items.find(({ _id }) => holder instanceof Item && _id === holder.id) ?? source;
    const isKept = ({ _id }: { _id: string | null }): boolean => written.every(({ id }) => id !== _id);
    if (first instanceof Item) Object.assign(source, { items: [...source.items.filter(isKept), ...replacements()] });
    else Object.assign(within, { effects: [...within.effects.filter(isKept), ...replacements()] });
    return new CONFIG.Actor.documentClass(source);
  });
}

export function allowsCreating(created: readonly Holding[]): boolean {
  return allows(created, () => created.map((each) => ({ ...each.toObject(), _id: foundry.utils.randomID() })));
}

export function allowsUpdating(updated: readonly Holding[], updates: readonly { _id?: unknown }[]): boolean {
  const afterwards = (each: Holding): object =>
    foundry.utils.mergeObject(each.toObject(), updates.find(({ _id }) => _id === each.id) ?? {});
  return allows(updated, () => updated.map(afterwards));
}

export function allowsDeleting(deleted: readonly Holding[]): boolean {
  return allows(deleted, () => []);
}
