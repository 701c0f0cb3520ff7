import type { Data, Operation, Source } from "../protocol.ts";
import { grantedLevel, LEVELS } from "../shared/ownership.ts";

/** One document of a player's write. */
export interface Attempt {
  action: Operation["action"];
  userId: string;
  /** The document as stored, or as it would be created. */
  source: Source;
  changes: Data;
  /** The actor that it belongs to or stands for. */
  actor: Source | undefined;
}

function owns(source: Source | undefined, userId: string): boolean {
  return !!source && grantedLevel(source, userId) === LEVELS.OWNER;
}

function changesOnly({ changes }: Attempt, ...keys: string[]): boolean {
  return Object.keys(changes).every((key) => key === "_id" || keys.includes(key));
}

function updatesOwn({ action, source, changes, userId }: Attempt): boolean {
  return action === "update" && owns(source, userId) && !("ownership" in changes);
}

function ownsActor({ actor, userId }: Attempt): boolean {
  return owns(actor, userId);
}

/** What a player may write under Foundry's default permissions. Whatever is not listed is for a GM alone. */
const PLAYER_MAY: Record<string, (attempt: Attempt) => boolean> = {
  Actor: updatesOwn,
  Item: (attempt) => (attempt.actor ? ownsActor(attempt) : updatesOwn(attempt)),
  ActiveEffect: ownsActor,
  Token: (attempt) => attempt.action === "update" && ownsActor(attempt),
  Combat: (attempt) => attempt.action === "update" && changesOnly(attempt, "round", "turn"),
  Combatant: (attempt) => ownsActor(attempt) && changesOnly(attempt, "initiative", "defeated", "flags", "system"),
  ChatMessage: ({ source, changes, userId }) => source.author === userId && (changes.author ?? userId) === userId,
  Macro: ({ source, userId }) => source.author === userId,
  JournalEntry: updatesOwn,
  RollTable: updatesOwn,
  User: ({ action, source, changes, userId }) => action === "update" && source._id === userId && !("role" in changes),
};

export function playerMay(type: string, attempt: Attempt): boolean {
  return PLAYER_MAY[type]?.(attempt) ?? false;
}
