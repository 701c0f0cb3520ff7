/** What a game tells this feature. */
import type { Change, Reader } from "../../foundry/data/change.ts";
import type { HolderModel } from "../../foundry/data/holder.ts";
import type { ItemModel } from "../../foundry/data/item.ts";

declare module "../../foundry/data/games.ts" {
  interface GameDefinition {
    /** What using an item, or handing one over, would cost an actor now: nothing, outside a fight. */
    priceOfUse(actor: Actor.Implementation): { actions: number; marks: string[] };
    /** What else changes when an item changes hands. */
    onGive?(item: ItemModel, from: HolderModel, to: HolderModel, read: Reader): Handover;
    /** Only a game that has coins has this. */
    readonly stashCoins?: StashCoins;
  }
}

/** The row of the stash that shows its coins. */
export interface StashCoins {
  /** Undefined while it has none. */
  label(): string | undefined;
  take(): Promise<unknown>;
}

export interface Handover {
  /** Fields of the item, as it arrives. */
  readonly system?: object;
  readonly changes?: readonly Change[];
}
