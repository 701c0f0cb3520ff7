/** What a game tells this feature. */
import type { Place, PostcardMemory } from "../../foundry/data/memory.ts";

declare module "../../foundry/data/games.ts" {
  interface GameDefinition {
    /** What a place is called now, in this user's language. */
    placeName?(place: Place): string;
    postcardHTML?(postcard: PostcardMemory): Promise<string>;
  }
}
