import type { Place } from "../../dice/places.ts";
import { type Reason, totalOf } from "../../dice/reasons.ts";
import { characterOf } from "../data/character.ts";
import { gameNamed, gameOf } from "../data/games.ts";
import { SYSTEM_ID } from "../system.ts";

/** A fighter's sort keys, stored when a round starts so that every client agrees and the order holds still. */
export type SortData = {
  readonly game: string;
  readonly side: string;
  readonly name: string;
  /** They add up to the initiative, unless the GM has overridden it. */
  readonly reasons: Reason[];
  /** The round that they are for. Format 1 does not have it. */
  readonly round?: number;
  /** The fighter took this round's turn in the last round's order, while no GM was online. */
  readonly actedEarly?: boolean;
};

export interface SortKeys {
  initiative: number;
  flags: { [SYSTEM_ID]: { standing: SortData } };
}

export function sortDataOf(combatant: Combatant.Implementation): SortData | undefined {
  return combatant.flags[SYSTEM_ID]?.standing;
}

export function initiativeOf(combatant: Combatant.Implementation): number {
  return combatant.initiative ?? totalOf(sortDataOf(combatant)?.reasons ?? []);
}

export function isOverridden(combatant: Combatant.Implementation): boolean {
  const standing = sortDataOf(combatant);
  return standing !== undefined && initiativeOf(combatant) !== totalOf(standing.reasons);
}

/** The keys that a fighter would have if the round began now. */
export function freshKeys(combatant: Combatant.Implementation): SortKeys | undefined {
  const { actor } = combatant;
  const definition = actor && gameOf(actor);
  const character = characterOf(actor);
  if (!definition || !character) return undefined;
  const [name, round] = [combatant.name ?? "", combatant.parent?.round ?? 0];
  return keysFor({ game: definition.id, name, ...character.initiativeData(combatant), round, actedEarly: false });
}

export function keysFor(standing: SortData, initiative = totalOf(standing.reasons)): SortKeys {
  return { initiative, flags: { [SYSTEM_ID]: { standing } } };
}

/** Where a fighter sorts, by its stored keys or by ones that it is about to get. An actor of a type that is not ours goes last. */
export function placeOf(combatant: Combatant.Implementation, keys?: SortKeys): Place {
  const standing = keys?.flags[SYSTEM_ID].standing ?? sortDataOf(combatant);
  const initiative = keys?.initiative ?? initiativeOf(combatant);
  const rank = standing && gameNamed(standing.game)?.order.rank({ side: standing.side, initiative });
  return { id: combatant.id ?? "", name: standing?.name ?? "", rank: rank ?? [Number.MAX_SAFE_INTEGER] };
}
