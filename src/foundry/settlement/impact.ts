/**
 * The one answer to "what did this card do to them?". The answer is replayed from the history each time, because
 * undoing one card can change which of the others felled someone.
 */
import type { Condition } from "../../dice/conditions.ts";
import { actorFromUuid } from "../actor-ref.ts";
import type { ActionCard } from "../data/action-card.ts";
import type { Change } from "../data/change.ts";
import { type CharacterModel, type HarmState, characterOf } from "../data/character.ts";
import type { ReplayStep } from "../data/history.ts";
import { storedState } from "./apply.ts";
import { replaySteps } from "./plan.ts";

/** A character's harm just before and after a change, and the state that each left them in. */
export interface Impact extends ReplayStep {
  /** The card's id. Blank for an edit by hand. */
  readonly card: string;
  readonly was: HarmState;
  readonly became: HarmState;
}

/** Every change to a character's harm that its history remembers, oldest first. */
export function impactsOn(character: CharacterModel): Impact[] {
  return replaySteps(storedState(character, character.harmField)).map((step) => ({
    ...step,
    was: character.stateAt(step.before, step.max),
    became: character.stateAt(step.after, step.max),
  }));
}

/** All that one card did to a character's harm. Undefined once the history has forgotten it, or the actor is deleted. */
export function impactOf({ id }: { readonly id: string }, character: CharacterModel | undefined): Impact | undefined {
  const own = character ? impactsOn(character).filter(({ card }) => card === id) : [];
  const [first, last] = [own[0], own.at(-1)];
  return first && last && { ...last, before: first.before, was: first.was };
}

export function kills({ was, became }: Impact): boolean {
  return was !== "dead" && became === "dead";
}

/** The word for the state into which a card put someone, such as "Dead". Blank if it left them as they were, or able. */
export function fallOf(card: { readonly id: string }, character: CharacterModel | undefined): string {
  const { was, became = "able" } = impactOf(card, character) ?? {};
  return (became !== "able" && became !== was && character?.wordFor(became)) || "";
}

/** Whether a card gave someone a condition, and left them alive to have it (P41). */
export function hasGiven(card: ActionCard, uuid: string, { id }: Pick<Condition, "id">): boolean {
  const gives = (made: Change): boolean => ("give" in made ? made.give.id === id : made.field === id);
  const isDead = impactOf(card, characterOf(actorFromUuid(uuid)))?.became === "dead";
  return !isDead && card.changes.some((made) => made.uuid === uuid && gives(made));
}
