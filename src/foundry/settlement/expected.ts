/** What a card should have done to the world, and what the world will be once the cards that wait have done it. */
import {
  type ActionCard,
  type ActionSchema,
  type Status,
  type Judgement,
  actionCardOf,
  counts,
} from "../data/action-card.ts";
import type { Value } from "../data/change.ts";
import type { CharacterModel } from "../data/character.ts";
import type { TrackedModel } from "../data/history.ts";
import { SYSTEM_ID } from "../system.ts";
import { type StateOf, fieldId, fieldsOf, planCard, storedState } from "./apply.ts";
import { waitingCards } from "./card-index.ts";
import { type FieldState, valueWithout } from "./plan.ts";
import { Overlay, asReader } from "./overlay.ts";

export type CardJudgement = Judgement<ActionSchema> & { readonly status: Status };

export function judgeCard(card: ActionCard, stateOf = storedState): CardJudgement {
  if (card.undone && (counts(card) || card.changes.length > 0)) return { changes: [], status: "done" };
  if (!card.judge || !counts(card)) return { changes: card.changes, status: "refused" };
  const judgement = card.judge(asReader((model, field) => valueWithout(stateOf(model, field), card.id)));
  const confirmed = card.confirmed || card.parent.author?.isGM || !game.settings.get(SYSTEM_ID, "confirm");
  const changes = judgement.changes.filter(({ cost }) => confirmed || cost);
  return { ...judgement, changes, status: changes.length < judgement.changes.length ? "unconfirmed" : "done" };
}

/** The fields that waiting cards will change. It is kept only while the code that asked is running. */
let pending: Map<string, FieldState> | undefined;

function pendingById(): Map<string, FieldState> {
  if (pending) return pending;
  const fields = new Map<string, FieldState>();
  pending = fields;
  queueMicrotask(() => (pending = undefined));
  for (const card of [...waitingCards].flatMap((id) => actionCardOf(game.messages.get(id)) ?? [])) {
    const { changes, status } = judgeCard(card, expectedState);
    if (status === "refused") continue;
    for (const state of planCard(card, changes, fieldsOf(card, changes, expectedState)))
      fields.set(fieldId(state), state);
  }
  return fields;
}

/** The fields that waiting cards will change, as they will leave them. */
export function pendingFields(): FieldState[] {
  return [...pendingById().values()];
}

export const expectedState: StateOf = (model, field) => {
  const stored = storedState(model, field);
  return waitingCards.size === 0 ? stored : (pendingById().get(fieldId(stored)) ?? stored);
};

const settledValue = asReader((model, field) => expectedState(model, field).value);

/** The attacks that this tab has made for a volley card. They count as waiting cards do, until it posts that card. */
let draft: Overlay | undefined;

export function beginDraft(): Overlay {
  draft = new Overlay(settledValue);
  return draft;
}

export function endDraft(): void {
  draft = undefined;
}

function expectedValue(model: TrackedModel, field: string): Value {
  return draft ? draft.read(model, field) : expectedState(model, field).value;
}

export function expectedHarm(character: CharacterModel): number {
  return Number(expectedValue(character, character.harmField));
}

/** Reads a field as it will be once the waiting cards are settled, so that a charge cannot be spent twice while the GM is away. */
export const expected = asReader(expectedValue);
