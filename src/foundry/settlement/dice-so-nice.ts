/** The module adds `game.dice3d`, which Foundry's types cannot know of. */
declare global {
  interface ReadyGame {
    dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<unknown> };
  }
}

/** A tab in the background draws no dice, and must not hold up the table. */
const LONGEST_MS = 6000;

/** Resolves when Dice So Nice has shown a message's dice, or at once where that module is off. */
export async function diceLanded(messageId: string): Promise<void> {
  const landed = game.dice3d?.waitFor3DAnimationByMessageID(messageId);
  if (landed) await Promise.race([landed, new Promise((resolve) => setTimeout(resolve, LONGEST_MS))]);
}
