import { games, shownGames } from "../../foundry/data/games.ts";
import { localize } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

/** A game's packs are named `<game>-<subject>`. */
function packName(gameId: string, subject: string): string {
  return `${SYSTEM_ID}.${gameId}-${subject}`;
}

export function adventurePack(gameId: string): string {
  return packName(gameId, "adventure");
}

export function isOurs({ pack }: Adventure.Implementation): boolean {
  return games.some(({ id }) => pack === adventurePack(id));
}

/** Takes the packs of a game that is not shown out of the sidebar, and any folder that this leaves empty. */
export function hideOtherPacks(directory: HTMLElement): void {
  for (const { id } of games.filter((definition) => !shownGames().includes(definition))) {
    for (const entry of directory.querySelectorAll(`[data-pack^="${packName(id, "")}"]`)) {
      const folder = entry.closest(".folder");
      entry.remove();
      if (!folder?.querySelector("[data-pack]")) folder?.remove();
    }
  }
}

/**
 * Translates our packs' labels. The manifest has English and not keys, since some of Foundry's dialogs show a label
 * untranslated.
 */
export function localizePackLabels(): void {
  for (const { metadata, collection } of game.packs) {
    const key = `TP.packs.${metadata.name}`;
    if (collection === `${SYSTEM_ID}.${metadata.name}` && game.i18n.has(key)) metadata.label = localize(key);
  }
}
