import { refuse } from "../i18n.ts";
import { FORMAT, SYSTEM_ID } from "../system.ts";

/** The types of document that cannot be written in a newer release's world: all that we write, or that hold our data. */
const GUARDED = [
  "Actor",
  "Item",
  "ActiveEffect",
  "Token",
  "Scene",
  "Combat",
  "Combatant",
  "ChatMessage",
  "RollTable",
  "JournalEntry",
  "Macro",
  "Folder",
  "Setting",
] as const;

/**
 * Stamps a world with its format. One that a newer release has stamped is locked instead, because our schemas would
 * drop the fields that they do not know. Returns whether the system may use the world.
 */
export function openWorld(): boolean {
  const found = game.settings.get(SYSTEM_ID, "format");
  if (found < FORMAT && game.users.activeGM?.isSelf) void game.settings.set(SYSTEM_ID, "format", FORMAT);
  if (found <= FORMAT) return true;
  ui.notifications?.error("TP.format.newer", { format: { found: `${found}`, known: `${FORMAT}` }, permanent: true });
  for (const name of GUARDED) {
    for (const write of ["Create", "Update", "Delete"] as const) Hooks.on(`pre${write}${name}`, allows);
  }
  return false;
}

/** Foundry's and modules' settings stay open, so that the GM can still manage the world. */
function allows(document: object): boolean {
  if (document instanceof Setting && !document.key.startsWith(`${SYSTEM_ID}.`)) return true;
  refuse("TP.format.locked");
  return false;
}
