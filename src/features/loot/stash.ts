/** The party's shared store of items and coins, which is an actor that belongs to neither game. */
import { type ActorRef, isSeen } from "../../foundry/actor-ref.ts";
import { stateOf } from "../../foundry/combat/state.ts";
import { createOnce } from "../../foundry/create-once.ts";
import { extendSchema, integerField } from "../../foundry/data/fields.ts";
import { HolderModel, holderFromUuid, holderSchema } from "../../foundry/data/holder.ts";
import { localize } from "../../foundry/i18n.ts";
import { MAX_COINS } from "../../foundry/limits.ts";
import { current } from "../../foundry/settlement/expected.ts";
import { systemPath } from "../../foundry/system.ts";

/** A world has one stash, under this id. A GM's client makes it when something is first put in. */
export const STASH_ID = "timePuppetsStash";

export const STASH_UUID = `Actor.${STASH_ID}`;

const stashSchema = extendSchema(holderSchema, () => ({ coins: integerField(0, 0, MAX_COINS) }));

export class StashModel extends HolderModel<ReturnType<typeof stashSchema>> {
  static override defineSchema = stashSchema;

  override capacityOf(field: string): number {
    return field === "coins" ? MAX_COINS : super.capacityOf(field);
  }
}

export function stashRef(): ActorRef {
  return { uuid: STASH_UUID, name: localize("TYPES.Actor.stash"), img: systemPath("assets/stash.svg"), hidden: false };
}

function stashData(): Actor.CreateData {
  const { name, img } = stashRef();
  return { _id: STASH_ID, type: "stash", name, img };
}

export async function makeStash(): Promise<void> {
  await createOnce(STASH_UUID, () => Actor.create(stashData(), { keepId: true }));
}

/**
 * The holder with this UUID. A stash that no GM has made yet is an unsaved stand-in, so that a waiting card still
 * counts against its giver.
 */
export function receiverFromUuid(uuid: string): HolderModel | undefined {
  const holder = holderFromUuid(uuid);
  if (holder || uuid !== STASH_UUID) return holder;
  const system: unknown = new CONFIG.Actor.documentClass(stashData()).system;
  return system instanceof HolderModel ? system : undefined;
}

export function holderName(ref: ActorRef): string {
  if (ref.uuid === STASH_UUID) return stashRef().name;
  return isSeen(ref) ? ref.name : localize("TP.loot.someone");
}

/** Whether a player may take from a holder without owning it: the stash, or a fallen foe whom the GM lets them search. */
export function isOpenToAll(holder: HolderModel | undefined, read = current): boolean {
  return holder instanceof StashModel || (holder?.searchable === true && hasFallen(holder.parent, read));
}

/** Whether someone is down or dead. One who has fled is out too, but has taken their things along. */
export function hasFallen(actor: Actor.Implementation, read = current): boolean {
  return ["down", "dead"].includes(stateOf(actor, read));
}
