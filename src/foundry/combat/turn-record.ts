/** What a fighter has done in a round. It is read from the cards and the token, so undoing either gives it back. */
import type { ActionCard } from "../data/action-card.ts";
import { isActing } from "../data/squad.ts";
import { toFeet } from "../distance.ts";
import { activeCardsOf } from "../settlement/card-index.ts";
import { LIVE } from "../settlement/expected.ts";
import { costOfWaypoints, movementIds, waypointsOfRound } from "./movement.ts";

export interface TurnRecord {
  readonly cards: ActionCard[];
  /** The feet moved in each gap between this turn's cards: before the first, after the first, and so on. */
  readonly moves: number[];
  /** Whether it is their turn. */
  readonly own: boolean;
}

/** The key of a fighter's turn in a round. It has no turn index, which would change when someone joins. */
export function turnKey({ parent, id }: Combatant.Implementation, round: number): string {
  return `${parent?.id}.${round}.${id}`;
}

/** A fighter's cards of one round that are not undone, with waiting cards and unsaved drafts. */
export function cardsOfRound(combatant: Combatant.Implementation, round: number, { drafts } = LIVE): ActionCard[] {
  const turn = turnKey(combatant, round);
  return [
    ...activeCardsOf(turn).flatMap((card) => card.partsIn?.(turn) ?? card),
    ...drafts.filter((card) => card.turn === turn),
  ];
}

/** What a fighter has done this round, as far as this user may know. Undefined until the fight has begun. */
export function turnRecord(combatant: Combatant.Implementation | undefined, context = LIVE): TurnRecord | undefined {
  const combat = combatant?.parent;
  if (!combatant || !combat?.started) return undefined;
  const cards = cardsOfRound(combatant, combat.round, context).filter(
    ({ parent }) => parent.isAuthor || parent.isContentVisible,
  );
  const cardsBefore = (id: string): number => cards.filter(({ afterMoves }) => !afterMoves.includes(id)).length;
  const waypoints = waypointsOfRound(combatant);
  const moves = Array.from({ length: cards.length + 1 }, (_, place) => {
    const move = waypoints.filter(({ movementId }) => cardsBefore(movementId ?? "") === place);
    return toFeet(costOfWaypoints(move), combatant.token?.parent);
  });
  return { cards, moves, own: isActing(combatant) };
}

/** Whether a fighter has done anything in the present round. */
export function hasActed(combatant: Combatant.Implementation): boolean {
  const cards = cardsOfRound(combatant, combatant.parent?.round ?? 0);
  return cards.length > 0 || waypointsOfRound(combatant).length > 0;
}

/** The fields that tie a new card to this turn. */
export function turnStamp(combatant: Combatant.Implementation | undefined): { turn?: string; afterMoves?: string[] } {
  if (!combatant?.parent?.started) return {};
  return { turn: turnKey(combatant, combatant.parent.round), afterMoves: movementIds(waypointsOfRound(combatant)) };
}
