/** Whose equipment is whose: souvenirs, and what is lent (P44). */
import { actorFromUuid } from "../../foundry/actor-ref.ts";
import { ActionCard } from "../../foundry/data/action-card.ts";
import { type Change, type Parcel, type Reader, appendTo, removeFrom } from "../../foundry/data/change.ts";
import type { Handover } from "../../foundry/data/games.ts";
import { HolderModel, holderFromUuid } from "../../foundry/data/holder.ts";
import { ItemModel, modelsOf } from "../../foundry/data/item.ts";
import { bring, heldWithout, parcelOf, takeAway, unpack } from "../../foundry/settlement/moves.ts";
import { EquipmentModel } from "../models/equipment.ts";
import { PuppetModel, puppetOf } from "../models/puppet.ts";

/** What changes about an item, and in its owner's list of loans, when it changes hands. */
export function onGive(item: ItemModel, from: HolderModel, to: HolderModel, read: Reader): Handover {
  const given: unknown = item;
  const [giver, receiver] = [puppetOf(from.parent), puppetOf(to.parent)];
  if (!(given instanceof EquipmentModel)) return {};
  if (giver && given.isOwn) {
    const loan = parcelOf(item.parent, undefined, { history: {} });
    return { system: { loan: { by: giver.parent.uuid, id: loan.id } }, changes: [appendTo(giver, "lent", [loan])] };
  }
  if (!receiver) return {};
  const loan = loanOf(given, receiver, read);
  if (loan) return { system: OWN, changes: [removeFrom(receiver, "lent", [loan])] };
  return given.loan.by ? {} : { system: { souvenir: true } };
}

const OWN = { loan: { by: "", id: "" } };

function loanOf({ loan }: EquipmentModel, owner: PuppetModel, read: Reader): Parcel | undefined {
  return loan.by === owner.parent.uuid ? read(owner, "lent").find(({ id }) => id === loan.id) : undefined;
}

/** Everyone who could have borrowed something, unlinked tokens included. */
function holders(): HolderModel[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  const actors = [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])];
  return actors.flatMap(({ uuid }) => holderFromUuid(uuid) ?? []);
}

/** At a new vacation for these puppets, souvenirs stay behind, and all that they have lent or borrowed goes home. */
export function unpacking(card: ActionCard, puppets: readonly PuppetModel[], read: Reader): Change[] {
  const isLeaving = (uuid: string): boolean => puppets.some(({ parent }) => parent.uuid === uuid);
  const hasLent = puppets.some((puppet) => read(puppet, "lent").length > 0);
  const found = (hasLent ? holders() : puppets).flatMap((holder: HolderModel) =>
    modelsOf(heldWithout(card, holder, read), EquipmentModel)
      .filter(({ isOwn, loan }) => !isOwn && (isLeaving(holder.parent.uuid) || isLeaving(loan.by)))
      .map((item) => ({ holder, item })),
  );
  const lenders = found.flatMap(({ item }) => puppetOf(actorFromUuid(item.loan.by)) ?? []);
  const returns = [...new Set([...puppets, ...lenders])].flatMap((owner) => {
    const leaves = isLeaving(owner.parent.uuid);
    return read(owner, "lent").flatMap((loan) => {
      const held = found.find(({ item }) => loanOf(item, owner, read)?.id === loan.id)?.item.parent;
      if (!held && !leaves) return [];
      // What a borrower has deleted, or has been deleted with, comes back as it was lent.
      const item = held ?? unpack(loan, owner.parent);
      const system = { ...OWN, ...(leaves && { spent: 0 }) };
      return [removeFrom(owner, "lent", [loan]), ...bring(card, owner, { item, system }, read)];
    });
  });
  return [...found.map(({ holder, item }) => takeAway(holder, item.parent, 1, read)), ...returns];
}
