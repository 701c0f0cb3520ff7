import { type Place, comparePlaces } from "../../dice/places.ts";
import { type Reason, totalOf } from "../../dice/reasons.ts";
import { characterOf, isFriendly, isKnown } from "../data/character.ts";
import { gameNamed, gameOf } from "../data/games.ts";
import { type SquadData, squadId, squadOf } from "../data/squad.ts";
import { SYSTEM_ID } from "../system.ts";

/** A fighter's sort keys, stored when a round starts so that every client agrees and the order holds still. */
export type SortData = SquadData & {
  readonly side: string;
  readonly name: string;
  /** The parts of the initiative, which add up to it unless the GM has overridden it. */
  readonly reasons: Reason[];
  /** The round that these keys are for. Format 1 does not have it. */
  readonly round?: number;
};

export interface SortKeys {
  initiative: number;
  flags: { [SYSTEM_ID]: { standing: SortData } };
}

/** A fighter's stored sort keys. The flag is called `standing` because saved worlds have it under that name. */
export function sortDataOf(combatant: Combatant.Implementation): SortData | undefined {
  return combatant.flags[SYSTEM_ID]?.standing;
}

export function initiativeOf(combatant: Combatant.Implementation): number {
  return combatant.initiative ?? totalOf(sortDataOf(combatant)?.reasons ?? []);
}

export function isOverridden(combatant: Combatant.Implementation): boolean {
  const sortData = sortDataOf(combatant);
  return sortData !== undefined && initiativeOf(combatant) !== totalOf(sortData.reasons);
}

/** The keys that a fighter would have if the round began now. */
export function freshKeys(combatant: Combatant.Implementation): SortKeys | undefined {
  const { actor } = combatant;
  const definition = actor && gameOf(actor);
  const character = characterOf(actor);
  if (!definition || !character) return undefined;
  const [name, round] = [combatant.name ?? "", combatant.parent?.round ?? 0];
  const copyOf = character.playable ? "" : copyKey(combatant, actor);
  const initiative = character.initiativeData(combatant);
  return keysFor({ game: definition.id, name, ...initiative, round, actedEarly: false, copyOf });
}

/**
 * The key that copies share if they may form a squad. Hidden ones, turncoats and those run by a player form their own
 * (P43).
 */
function copyKey({ hidden, token, players }: Combatant.Implementation, actor: Actor.Implementation): string {
  const original = actor.getFlag(SYSTEM_ID, "copyOf") ?? (actor.isToken && actor.id);
  if (!original) return "";
  return [original, Boolean(hidden || token?.hidden), isFriendly(actor, token), ...players.map(({ id }) => id)].join(
    " ",
  );
}

export function keysFor(sortData: SortData, initiative = totalOf(sortData.reasons)): SortKeys {
  return { initiative, flags: { [SYSTEM_ID]: { standing: sortData } } };
}

/** A fighter, with any keys that it is about to get in place of its stored ones. */
export interface Ranked {
  readonly combatant: Combatant.Implementation;
  readonly keys?: SortKeys | undefined;
}

/** Where a fighter sorts by itself. An actor of a type that is not ours goes last. */
function placeOf({ combatant, keys }: Ranked): Place {
  const sortData = keys?.flags[SYSTEM_ID].standing ?? sortDataOf(combatant);
  const initiative = keys?.initiative ?? initiativeOf(combatant);
  const rank = sortData && gameNamed(sortData.game)?.order.rank({ side: sortData.side, initiative });
  return { id: combatant.id ?? "", name: sortData?.name ?? "", rank: rank ?? [Number.MAX_SAFE_INTEGER] };
}

/** Where a fighter's turn comes: with its squad, if it has one. */
export function turnPlaceOf(fighter: Ranked): Place {
  const sortData = fighter.keys?.flags[SYSTEM_ID].standing;
  const squad = sortData ? sortData.copyOf && sortData.squad : squadOf(fighter.combatant);
  return squad || placeOf(fighter);
}

export function compareFighters(a: Ranked, b: Ranked): number {
  return comparePlaces(turnPlaceOf(a), turnPlaceOf(b)) || comparePlaces(placeOf(a), placeOf(b));
}

/** Adds its squad to each copy's new keys. A squad that already has a place keeps it, so that the order holds still. */
export function inSquads(fighters: readonly Ranked[]): Ranked[] {
  const placed = fighters.flatMap(({ combatant, keys }) => (keys ? [] : (squadOf(combatant) ?? [])));
  const squads = new Map(placed.map((squad) => [squad.id, squad]));
  return fighters
    .toSorted((a, b) => comparePlaces(placeOf(a), placeOf(b)))
    .map((fighter) => {
      const { combatant, keys } = fighter;
      const id = keys && squadId(keys.flags[SYSTEM_ID].standing, keys.initiative);
      if (!id) return fighter;
      const squad = squads.get(id) ?? { ...placeOf(fighter), id };
      squads.set(id, squad);
      return { combatant, keys: keysFor({ ...keys.flags[SYSTEM_ID].standing, squad }, keys.initiative) };
    });
}

/** What a tracker shows this user in place of a fighter's initiative. Undefined for an actor that is not ours. */
export function stageOf(combatant: Combatant.Implementation): number | "?" | undefined {
  const known = game.user.isGM || (combatant.actor !== null && isKnown(combatant.actor));
  return gameNamed(sortDataOf(combatant)?.game)?.order.stage(initiativeOf(combatant), known);
}
