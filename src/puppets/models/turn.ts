import type { ActionCard } from "../../foundry/cards/action-card.ts";
import { standingOf } from "../../foundry/fights/standing.ts";
import { cardsOfRound, turnRecord } from "../../foundry/fights/turn-record.ts";
import type { Deed, Turn } from "../rules/turn.ts";

/** Only an attack's card has `slow` and `drawn`. */
function deedOf(card: ActionCard): Deed {
  return {
    actions: card.actions,
    slow: "slow" in card && card.slow === true,
    drawn: "drawn" in card ? Number(card.drawn) : 0,
  };
}

/** A fighter's turn so far, as the rules take it. Undefined outside a fight. */
export function turnOf(combatant: Combatant.Implementation | undefined, speed: number): Turn | undefined {
  const record = turnRecord(combatant);
  if (!combatant || !record) return undefined;
  // The weapon is the first reason for an initiative.
  const startedWith = standingOf(combatant)?.reasons[0]?.amount ?? 0;
  return { deeds: record.cards.map(deedOf), moves: record.moves, own: record.own, speed, startedWith };
}

/** The initiative of the slowest weapon drawn in the round before this one (P23). */
export function drawnLastRound(combatant: Combatant.Implementation): number {
  const cards = cardsOfRound(combatant, (combatant.parent?.round ?? 0) - 1);
  return Math.max(0, ...cards.map((card) => deedOf(card).drawn ?? 0));
}
