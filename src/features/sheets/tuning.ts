/** Writes numbers that were tried out, such as a rank's, to a foe. */
import { partition } from "es-toolkit";
import { actorRefOf } from "../../foundry/actor-ref.ts";
import { type CharacterModel, characterOf } from "../../foundry/data/character.ts";
import { refuse } from "../../foundry/i18n.ts";
import { unlinkedTokensOf } from "../../foundry/presence.ts";
import { current, harmOf } from "../../foundry/settlement/expected.ts";

/** Other numbers for a foe, as plain data that also fits in a token's delta. */
export interface Tuning {
  readonly system: object;
  /** The whole source of each item that is changed or new. */
  readonly items: (Item.CreateData & { _id: string })[];
  /** The foe's new capacity for harm, where that changes. */
  readonly capacity?: number | undefined;
}

/** The id of the weapon that a foe with none is given, so that a token and its actor are given the same one. */
export const ADDED_WEAPON = "tpAddedWeapon000";

export function sourceWith(item: Item.Implementation, system: object): Tuning["items"][number] {
  const source: Item.CreateData = item.toObject();
  foundry.utils.mergeObject(source, { system });
  return { ...source, _id: item.id ?? "" };
}

/** Who would die of a lower capacity, if anyone: the foe, or one of its unlinked tokens that has the same capacity. */
function felledBy(actor: Actor.Implementation, capacity: number): CharacterModel | undefined {
  const sharing = [actor, ...unlinkedTokensOf(actor).map((token) => token.actor)]
    .flatMap((each) => (each && characterOf(each)) || [])
    .filter(({ track }) => track.max === characterOf(actor)?.track.max);
  return sharing.find((each) => {
    const harm = harmOf(each, current);
    return each.stateAt(harm) !== "dead" && each.stateAt(harm, capacity) === "dead";
  });
}

/** Writes a tuning to a foe, and resolves to whether it did. One that would kill is refused (P46). */
export async function tune(actor: Actor.Implementation, { system, items, capacity }: Tuning): Promise<boolean> {
  const victim = capacity === undefined ? undefined : felledBy(actor, capacity);
  if (victim) {
    refuse("TP.sheet.wouldKill", { name: actorRefOf(victim.parent).name, harm: harmOf(victim, current) });
    return false;
  }
  const [changed, added] = partition(items, ({ _id }) => actor.items.has(_id));
  await actor.update({ system });
  if (changed.length > 0) await actor.updateEmbeddedDocuments("Item", changed);
  if (added.length > 0) await actor.createEmbeddedDocuments("Item", added, { keepId: true });
  return true;
}
