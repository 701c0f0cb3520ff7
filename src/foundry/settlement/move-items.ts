/**
 * Makes and deletes the items that a card moves, and takes back any move that it no longer wants. That takes several
 * writes, and a GM may leave between any two. So no item is deleted before a copy is on record, no record goes before
 * its item is back, and every write finds nothing to do a second time.
 */
import { actorFromUuid } from "../actor-ref.ts";
import type { ActionCard } from "../data/action-card.ts";
import type { Change, Step } from "../data/change.ts";
import { stackOf } from "../data/item.ts";
import { idOf } from "../system.ts";
import { applyChanges, planCard } from "./apply.ts";
import { type Holdings, type ItemWrites, planItems, planReturns } from "./plan-items.ts";
import { type FieldState, entriesOf } from "./plan.ts";

const MOVING = "timePuppets.moving";

/** Whether these are the options of a write that moves an item for a card. The actor may not veto such a write. */
export function isMoving(options: object): boolean {
  return foundry.utils.getProperty(options, MOVING) === true;
}

/** `records` reads the `gone` field of each actor that the card touches, and is called afresh before each write. */
export async function moveItems(
  card: ActionCard,
  changes: readonly Change[],
  records: () => FieldState[],
): Promise<void> {
  const wanted = ({ uuid }: FieldState): Change[] => changes.filter((each) => each.uuid === uuid);
  const recorded = (state: FieldState): Step[] =>
    entriesOf(state).flatMap((entry) => (entry.card === card.id ? entry.step : []));
  const toMake = (state: FieldState, held: Holdings): ItemWrites =>
    planItems(wanted(state), held, [state.value].flat());
  const toReverse = (state: FieldState, held: Holdings): ItemWrites =>
    planReturns(recorded(state), wanted(state), held);

  const writeRecords = (): Promise<void> => applyChanges(planCard(card, changes, records()));
  const takeBackOldMoves = async (): Promise<void> => {
    await writeItems("create", records(), toReverse);
    await writeItems("remove", records(), toReverse);
  };
  const makeNewMoves = async (): Promise<void> => {
    await writeItems("remove", records(), toMake);
    await writeItems("create", records(), toMake);
    // Another GM may have passed the item on while that write was on its way.
    await writeItems("remove", records(), toMake);
  };

  await takeBackOldMoves();
  await writeRecords();
  await makeNewMoves();
}

async function writeItems(
  kind: keyof ItemWrites,
  records: readonly FieldState[],
  planned: (state: FieldState, held: Holdings) => ItemWrites,
): Promise<void> {
  for (const state of records) {
    const actor = actorFromUuid(state.uuid);
    if (!actor) continue;
    const { create, remove } = planned(
      state,
      new Map(actor.items.map((item) => [idOf(item), stackOf(item)?.quantity])),
    );
    const count = kind === "create" ? create.length : remove.length;
    if (count === 0) continue;
    const options = { keepId: true };
    foundry.utils.setProperty(options, MOVING, true);
    const sources = create.map(({ json }) => JSON.parse(json));
    const written = await (kind === "create"
      ? actor.createEmbeddedDocuments("Item", sources, options)
      : actor.deleteEmbeddedDocuments("Item", [...remove], Object(options)));
    // Fewer writes than asked for means a module's veto. Throw, so that the card goes on waiting: its record may hold the
    // only copy.
    if (written.length < count) throw new Error(`The items of ${actor.uuid} could not be written.`);
  }
}
