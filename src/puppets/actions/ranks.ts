/** Gives a local a rank (P46), or other numbers that were typed or tried out. */
import { clamp } from "../../dice/d6.ts";
import type { Variation } from "../../dice/forecast/game.ts";
import { ADDED_WEAPON, type Tuning, sourceWith, tune } from "../../features/sheets/index.ts";
import type { ActionEvent } from "../../foundry/dom/action-event.ts";
import { itemIdAt } from "../../foundry/dom/elements.ts";
import { requireGM } from "../../foundry/guards.ts";
import { refuse } from "../../foundry/i18n.ts";
import { type AttackMode, attackNamed, attacksOf, firstAttackOf, ownTotalOf } from "../models/attacks.ts";
import type { EquipmentModel } from "../models/equipment.ts";
import type { FighterModel } from "../models/fighter.ts";
import { profileOf, skillNamed } from "../models/loadout.ts";
import { localOf, rankedData, starterAttack } from "../models/local.ts";
import { rankNamed } from "../models/rank-names.ts";
import { MAX_POINTS } from "../models/skill.ts";
import type { Numbers } from "../rules/equipment.ts";
import { type Rank, numbersOfRank } from "../rules/ranks.ts";

/** The update that gives a weapon other numbers. One of the game's kinds becomes a custom one that is otherwise the same. */
function retyped(item: EquipmentModel, numbers: Pick<Numbers, "bonus" | "initiative">): object {
  if (item.kind === "custom") return { custom: numbers };
  return { kind: "custom", suits: "", custom: { charges: 0, ...item.numbers, ...numbers } };
}

function withTotal(mode: AttackMode, total: number): Pick<Numbers, "bonus"> {
  return { bonus: mode.weapon.bonus + total - ownTotalOf(mode) };
}

/** An attack's bonus is typed as it is rolled, with its skill, and the weapon makes up the difference. */
export async function setAttack(actor: Actor.Implementation, { element, data, value }: ActionEvent): Promise<void> {
  const local = localOf(actor);
  const mode = local && attackNamed(local, itemIdAt(element));
  if (!mode?.item) return;
  const numbers = data.key === "bonus" ? withTotal(mode, Number(value)) : { initiative: Number(value) };
  await mode.item.parent.update({ system: retyped(mode.item, numbers) });
}

/** The items that give a local's attacks these totals. An attack with no item gets its total from its skill. */
function attacksWith(local: FighterModel, first: number | undefined, bonus: number): Tuning["items"] {
  const { parent: actor } = local;
  const firstKey = firstAttackOf(local)?.key;
  const changed = attacksOf(local).flatMap((mode) => {
    const total = ((mode.key === firstKey ? first : undefined) ?? ownTotalOf(mode)) + bonus;
    if (total === ownTotalOf(mode)) return [];
    if (mode.item) return sourceWith(mode.item.parent, retyped(mode.item, withTotal(mode, total)));
    const skill = mode.bonuses.skill > 0 && skillNamed(actor, mode.key);
    return skill ? sourceWith(skill.parent, { points: clamp(total, 0, MAX_POINTS) }) : [];
  });
  if (firstKey || (first === undefined && bonus <= 0)) return changed;
  return [...changed, { ...starterAttack(actor.name, (first ?? 0) + bonus, actor), _id: ADDED_WEAPON }];
}

/** The rank comes first, then the armor and the bonus. An armor is all of it, with any that is worn. */
export function tuningOf(local: FighterModel, { rank, toughness, bonus = 0 }: Variation): Tuning {
  const ranked = numbersOfRank(rank);
  const armor = toughness ?? ranked?.armor;
  const worn = profileOf(local, []).armor - local.body.armor;
  const system = {
    ...(armor !== undefined && { armor: Math.max(0, armor - worn) }),
    ...(ranked && { wounds: { max: ranked.capacity } }),
  };
  return { system, items: attacksWith(local, ranked?.attack, bonus), capacity: ranked?.capacity };
}

export async function setRank(actor: Actor.Implementation, { data }: ActionEvent): Promise<void> {
  const local = localOf(actor);
  if (local) await tune(actor, tuningOf(local, { rank: data.key }));
}

/** Left out, the rank is the one that the name suggests. */
export async function newFoe(
  name: string,
  { rank = rankNamed(name) }: { rank?: Rank } = {},
): Promise<Actor.Implementation | undefined> {
  if (!requireGM()) return undefined;
  if (!name.trim()) return refuse("PUPPETS.rank.noName");
  return Actor.create({ type: "local", name, ...rankedData(name, rank) });
}
