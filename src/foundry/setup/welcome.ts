import { openSheet } from "../applications/open-sheet.ts";
import { Card } from "../data/card.ts";
import { type CardButton, games, keyIn } from "../data/games.ts";
import { postCard } from "../documents/post-card.ts";
import { localize, refuse } from "../i18n.ts";
import { SYSTEM_ID, systemPath } from "../system.ts";
import { adventureOf } from "./packs.ts";

/** Lets the GM choose a game and import its adventure in one click. */
export class WelcomeCard extends Card {
  get template(): string {
    return "shared/welcome";
  }

  override get skin(): string | undefined {
    return games[0]?.id;
  }

  override view(): object {
    const chosen = game.settings.get(SYSTEM_ID, "game");
    return {
      games: games.map((definition) => ({
        id: definition.id,
        title: localize(keyIn(definition, "title")),
        pitch: localize(`TP.welcome.pitches.${definition.id}`),
        img: systemPath(`assets/${definition.id}/types/${Object.keys(definition.actors)[0]}.svg`),
        chosen: chosen === definition.id,
      })),
    };
  }
}

/** Once for each world. */
export async function welcome(): Promise<void> {
  if (!game.users.activeGM?.isSelf || game.settings.get(SYSTEM_ID, "welcomed")) return;
  await game.settings.set(SYSTEM_ID, "welcomed", true);
  await postCard({ type: "welcome", title: localize("TP.welcome.title"), forGMs: true });
}

async function playTonight(gameId: string): Promise<void> {
  await game.settings.set(SYSTEM_ID, "game", gameId);
  const adventure = await adventureOf(gameId);
  if (!adventure) return refuse("TP.welcome.noAdventure");
  // Foundry asks first only where the import would overwrite something.
  const { created } = await adventure.import({ dialog: true });
  const opening = <T extends { sort: number }>(documents: Iterable<T>): T | undefined =>
    [...documents].toSorted((a, b) => a.sort - b.sort)[0];
  if (!created.Scene) return;
  await game.scenes.get(opening(adventure.scenes)?._id ?? "")?.activate();
  // The players see neither this card nor the GM's notes.
  const handout = [...adventure.journal].find(({ ownership }) => Number(ownership.default) > 0);
  if (handout)
    await ChatMessage.create({ content: `${localize("TP.welcome.handout")} @UUID[JournalEntry.${handout._id}]` });
  const guide = game.journal.get(opening(adventure.journal)?._id ?? "");
  if (guide) await openSheet(guide);
}

export const welcomeButtons: Record<string, CardButton> = {
  playTonight: (_card, { data }) => game.user.isGM && playTonight(data.key ?? ""),
  chooseGame: (_card, { data }) => game.user.isGM && game.settings.set(SYSTEM_ID, "game", data.key ?? ""),
};
