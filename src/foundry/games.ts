import type { InlineRoll } from "./calls.ts";
import type { ActionCard } from "./cards/action-card.ts";
import type { Card } from "./cards/card.ts";
import type { Party } from "./cards/party.ts";
import type { Standing } from "./fights/standing.ts";
import type { CharacterModel } from "./models/character.ts";
import type { ItemModel } from "./models/item.ts";
import type { Checks } from "./self-check/run.ts";

/** A click on, or a change to, an element with a `data-action`. */
export interface Press {
  /** The element's other `data-` attributes. */
  readonly data: DOMStringMap;
  /** Shift was held: ask before rolling. */
  readonly ask: boolean;
  /** What was typed, where the element is a field and not a button. */
  readonly value: string;
}

export type Control = (actor: Actor.Implementation, press: Press) => unknown;
export type CardButton = (card: Card, press: Press) => unknown;

/** A button above the tracker and the list of actors. */
export interface Tool {
  readonly label: string;
  readonly icon: string;
  /** Who is offered it. Left out, only the GM is. */
  readonly offered?: () => boolean;
  readonly run: () => unknown;
}

type Model<Instance> = (abstract new (...args: never) => Instance) & foundry.abstract.DataModel.AnyConstructor;
type Sheet = foundry.applications.api.DocumentSheetV2.AnyConstructor;

/** All that the shared code knows of a game. */
export interface GameDefinition {
  /** Also the class of its skin, as `tp-<id>`, and in capitals the root of its strings. */
  readonly id: string;
  readonly actors: Readonly<Record<string, { model: Model<CharacterModel>; sheet: Sheet }>>;
  readonly items: Readonly<Record<string, { model: Model<ItemModel>; sheet: Sheet }>>;
  readonly cards: Readonly<Record<string, Model<Card>>>;
  readonly partials: readonly string[];
  /** What each `data-action` on a sheet or a tracker row does. */
  readonly controls: Readonly<Record<string, Control>>;
  /** What each `data-action` on a card does. */
  readonly cardButtons: Readonly<Record<string, CardButton>>;
  readonly tools: Readonly<Record<string, Tool>>;
  /** By command: `task` reads `[[/task …]]`. */
  readonly inlineRolls: Readonly<Record<string, InlineRoll>>;
  /** Its pure rules, for `game.system.api.rules`. */
  readonly rules: object;
  /** Its actions, for `game.system.api`. */
  readonly api: object;
  readonly order: {
    /** Lower acts first. */
    rank(standing: Pick<Standing, "side"> & { initiative: number }): number[];
    /** What the tracker shows, and groups rows by. `known` is whether this user may see the fighter's numbers. */
    stage(initiative: number, known: boolean): number | "?";
  };
  registerSettings(): void;
  /** Loads its scenarios for the self-check. */
  selfChecks(): Promise<{ readonly checks: Checks }>;
  /** What an item does from the hotbar. */
  useItem(item: Item.Implementation, ask: boolean): Promise<unknown>;
  /** The buttons on a fighter's tracker row, for its owner. */
  rowButtons(actor: Actor.Implementation): RowButton[];
  /** Called on the GM's client when an adventure has been imported, whoever made it. */
  onImported?(adventure: Adventure.Implementation): Promise<unknown>;
  /** Amends a card for new targets, where more than its `targets` depends on them. */
  retarget?(card: ActionCard, targets: readonly Party[]): Promise<void>;
  /** Follows up an actor's fall or recovery, in the tab of the user who caused it, and in the GM's if that was a player. */
  onVitals?(actor: Actor.Implementation, userId?: string): Promise<unknown>;
}

export interface RowButton {
  /** One of the game's `controls`. */
  readonly action: string;
  readonly key?: string;
  readonly label: string;
  readonly icon: string;
  readonly odds?: string;
  readonly warnings?: readonly string[];
}

export const games: GameDefinition[] = [];

export function gameNamed(id: string | undefined): GameDefinition | undefined {
  return games.find((definition) => definition.id === id);
}

/** The game that a type of actor, item or card belongs to. */
export function gameOf({ type }: { readonly type: string }): GameDefinition | undefined {
  return games.find(({ actors, items, cards }) => type in actors || type in items || type in cards);
}

/** The key of one of a game's own strings. */
export function keyIn({ id }: GameDefinition, key: string): string {
  return `${id.toUpperCase()}.${key}`;
}
