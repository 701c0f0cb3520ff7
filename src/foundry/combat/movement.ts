/**
 * A token's movement in the present round. Foundry's history does not say when a move was made, and only a GM can
 * clear everyone's. So each move notes its round on the token, in the same write.
 */
import { sum } from "../../dice/d6.ts";
import { SYSTEM_ID } from "../system.ts";

type Waypoint = TokenDocument.Implementation["movementHistory"][number];

export type MovementNote = {
  /** The combat and the round of the token's last move. */
  readonly round: string;
  /** The ids of the moves in its history that are from earlier rounds. */
  readonly earlier: string[];
};

function roundKey({ id, round }: Combat.Implementation): string {
  return `${id}.${round}`;
}

export function hasMovedThisRound(token: TokenDocument.Implementation, combat: Combat.Implementation): boolean {
  return token.flags[SYSTEM_ID]?.movement?.round === roundKey(combat);
}

export function waypointsOfRound({ token, parent: combat }: Combatant.Implementation): Waypoint[] {
  if (!token || !combat) return [];
  const note = token.flags[SYSTEM_ID]?.movement;
  if (note && !hasMovedThisRound(token, combat)) return [];
  return token.movementHistory.filter(({ movementId }) => !note?.earlier.includes(movementId ?? ""));
}

export function movementIds(waypoints: readonly Waypoint[]): string[] {
  return [...new Set(waypoints.flatMap(({ movementId }) => movementId ?? []))];
}

/** The cost of a path in the scene's units. A blocked step has an infinite cost, and is left out. */
export function costOfWaypoints(waypoints: readonly Waypoint[]): number {
  return sum(waypoints.map(({ cost }) => cost ?? 0).filter(Number.isFinite));
}

/** What a token notes as it moves. Undefined outside a fight. */
export function movementNote(combatant: Combatant.Implementation | undefined): MovementNote | undefined {
  if (!combatant?.token || !combatant.parent?.started) return undefined;
  const current = movementIds(waypointsOfRound(combatant));
  const earlier = movementIds(combatant.token.movementHistory).filter((id) => !current.includes(id));
  return { round: roundKey(combatant.parent), earlier };
}
