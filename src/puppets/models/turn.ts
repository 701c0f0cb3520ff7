import { sortDataOf } from "../../foundry/combat/sort-data.ts";
import { cardsOfRound, turnRecord } from "../../foundry/combat/turn-record.ts";
import type { ActionCard } from "../../foundry/data/action-card.ts";
import { LIVE } from "../../foundry/settlement/expected.ts";
import type { ActionCost, Turn } from "../rules/turn.ts";

/** Only an attack's card has `slow` and `drawn`. */
function costOf(card: ActionCard): ActionCost {
  return {
    actions: card.actions,
    slow: "slow" in card && card.slow === true,
    drawn: "drawn" in card ? Number(card.drawn) : 0,
  };
}

export type Pace = Required<Pick<Turn, "speed" | "actions">>;

/** A fighter's turn so far, as the rules take it. Undefined outside a fight. */
export function turnOf(combatant: Combatant.Implementation | undefined, pace: Pace, context = LIVE): Turn | undefined {
  const record = turnRecord(combatant, context);
  if (!combatant || !record) return undefined;
  // The weapon is the first reason for an initiative.
  const startedWith = sortDataOf(combatant)?.reasons[0]?.amount ?? 0;
  return { costs: record.cards.map(costOf), moves: record.moves, own: record.own, ...pace, startedWith };
}

/** The initiative of the slowest weapon drawn in the round before this one (P23). */
export function drawnLastRound(combatant: Combatant.Implementation): number {
  const cards = cardsOfRound(combatant, (combatant.parent?.round ?? 0) - 1);
  return Math.max(0, ...cards.map((card) => costOf(card).drawn ?? 0));
}
