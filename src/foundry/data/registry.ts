/** What the features add to the system. Each feature's `register()` calls `provide`, so the core never has to name one. */
import type { ActionCard } from "./action-card.ts";
import type { CardButton } from "./games.ts";
import type { CommandParser } from "./inline-command.ts";

export interface Provided {
  /** Models of actors that belong to neither game, by type. */
  readonly actors: Record<string, foundry.abstract.DataModel.AnyConstructor>;
  /** Models of chat cards, by type. */
  readonly cards: Record<string, foundry.abstract.DataModel.AnyConstructor>;
  /** What each `data-action` on a card does. */
  readonly cardButtons: Record<string, CardButton>;
  /** Each adds to what `templates/foundry/card.hbs` shows around any action. */
  readonly frameViews: ((card: ActionCard) => object)[];
  /** Readers of inline commands, by name: `tally` reads `[[/tally …]]`. */
  readonly commands: Record<string, CommandParser>;
  /** Functions for `game.system.api`. */
  readonly api: object;
}

export const provided: Provided = { actors: {}, cards: {}, cardButtons: {}, frameViews: [], commands: {}, api: {} };

export function provide({ actors, cards, cardButtons, frameViews = [], commands, api }: Partial<Provided>): void {
  Object.assign(provided.actors, actors);
  Object.assign(provided.cards, cards);
  Object.assign(provided.cardButtons, cardButtons);
  provided.frameViews.push(...frameViews);
  Object.assign(provided.commands, commands);
  Object.assign(provided.api, api);
}
