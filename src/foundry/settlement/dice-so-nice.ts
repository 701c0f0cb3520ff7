/** The module Dice So Nice adds `game.dice3d`, which Foundry's types cannot know of. */
declare global {
  interface ReadyGame {
    dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<unknown> };
  }
}

/** The longest that a card waits for its dice. A tab in the background never draws them, and would hold up the table. */
const LONGEST_MS = 6000;

/** When each card began to wait. Counting from then, five cards in a row are held for six seconds, and not thirty. */
const thrownAt = new WeakMap<ChatMessage.Implementation, number>();

export function noteThrow(message: ChatMessage.Implementation): void {
  thrownAt.set(message, Date.now());
}

/** Resolves when Dice So Nice has shown a message's dice, or at once if it is showing none. */
export async function diceLanded(message: ChatMessage.Implementation | undefined): Promise<void> {
  // The module may hear of the message after we do, so let its hook run first.
  await Promise.resolve();
  // Ask only while dice are rolling. Otherwise the module waits for the next animation, which an undo or a hazard never
  // has.
  if (!message?.id || !foundry.utils.getProperty(message, "_dice3danimating")) return;
  const landed = game.dice3d?.waitFor3DAnimationByMessageID(message.id);
  const left = (thrownAt.get(message) ?? 0) + LONGEST_MS - Date.now();
  await Promise.race([landed, new Promise((resolve) => setTimeout(resolve, left))]);
}
