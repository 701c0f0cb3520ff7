/** How far each fight has come for a fighter. It is read from the tracker, so every client agrees with no GM online. */
import type { Clock } from "../../dice/conditions.ts";
import { SYSTEM_ID, idOf } from "../system.ts";
import { isActing } from "./squad.ts";

/** A fight as it stood when a card was posted or amended. */
export type Moment = {
  readonly combat: string;
  readonly round: number;
  /** The ids of the combatants whose turn in that round had begun. */
  readonly begun: readonly string[];
};

/** `place` is the combatant's index in the order. */
function hasBegun(combat: Combat.Implementation, combatant: Combatant.Implementation, place: number): boolean {
  const { round, turn } = combat;
  const keys = combatant.flags[SYSTEM_ID]?.standing;
  // Until the GM has written a new round's order, the turn is only with whoever was first in the old one.
  if (turn === null || (game.users.activeGM && (keys?.round ?? round) < round)) return false;
  const isEarly = (each: Combatant.Implementation | null | undefined): boolean => {
    const standing = each?.flags[SYSTEM_ID]?.standing;
    return standing?.round === round && standing.actedEarly === true;
  };
  return isEarly(combatant) || ((place <= turn || isActing(combatant)) && !isEarly(combat.combatant));
}

export function clockOf(combat: Combat.Implementation, combatant: Combatant.Implementation): Clock {
  const isBegun = hasBegun(combat, combatant, combat.turns.indexOf(combatant));
  const begun = Math.max(0, isBegun ? combat.round : combat.round - 1);
  const ended = isBegun && isActing(combatant) ? Math.max(0, begun - 1) : begun;
  return { combat: idOf(combat), first: combatant.flags[SYSTEM_ID]?.firstRound ?? 1, begun, ended };
}

/** An actor's places in fights: those that have begun first, and of them the one that was played last. */
export function placesOf(actor: Actor.Implementation): [Combat.Implementation, Combatant.Implementation][] {
  // By ids: asking a combatant for its actor would build an unlinked token's, and this may be called while that is done.
  const isOwn = ({ actorId, tokenId, token }: Combatant.Implementation): boolean =>
    actor.token
      ? tokenId === actor.token.id && token === actor.token
      : actorId === actor.id && (token?.actorLink ?? true);
  // Foundry prepares the world's actors before it has read the fights.
  if (!game.ready) return [];
  return game.combats.contents
    .toSorted(
      (a, b) => Number(b.started) - Number(a.started) || Number(b._stats.modifiedTime) - Number(a._stats.modifiedTime),
    )
    .flatMap((combat): [Combat.Implementation, Combatant.Implementation][] => {
      const combatant = combat.combatants.find(isOwn);
      return combatant ? [[combat, combatant]] : [];
    });
}

/** Every fight that has begun, as it stands. */
export function momentsNow(): Moment[] {
  return game.combats
    .filter(({ started }) => started)
    .map((combat) => ({
      combat: idOf(combat),
      round: combat.round,
      begun: combat.turns.filter((combatant, place) => hasBegun(combat, combatant, place)).map(idOf),
    }));
}

/** The fight and round of the first turn that an actor begins after these moments. A blank fight if it was in none. */
export function nextTurnAfter(
  actor: Actor.Implementation,
  moments: readonly Moment[],
): { combat: string; first: number } {
  for (const [fight, combatant] of placesOf(actor)) {
    const moment = moments.find(({ combat }) => combat === fight.id);
    if (!moment) continue;
    const first = moment.begun.includes(idOf(combatant)) ? moment.round + 1 : moment.round;
    return { combat: moment.combat, first: Math.max(first, clockOf(fight, combatant).first) };
  }
  return { combat: "", first: 0 };
}
