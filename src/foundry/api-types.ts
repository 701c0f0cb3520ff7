/** The types of the hooks, and of the macro functions for both games. They are published, and so name none of Foundry's. */
import type { Duration, Effects } from "../dice/conditions.ts";
import type { Balance } from "../dice/forecast/balance.ts";
import type { Forecast, ForecastRefusal } from "../dice/forecast/forecast.ts";
import type { Fire, Level } from "../dice/forecast/terms.ts";

interface Named {
  readonly uuid: string;
  readonly name: string;
}

/** Foundry's documents, as far as these types need them. A module that has Foundry's types passes its own in their place. */
export interface Documents {
  readonly actor: Named;
  readonly item: Named;
  readonly message: { readonly uuid: string; readonly isContentVisible: boolean };
  readonly page: Named;
}

/** The card that was posted. Undefined if the action was refused or cancelled. */
export type Posting<D extends Documents> = Promise<D["message"] | undefined>;

/** Added to a roll's total in Time Puppets, and to the actor's dice in Retra. The card shows the label to all who see it. */
export interface RollModifier {
  readonly label: string;
  /** A whole number, from −999 to 999. */
  readonly amount: number;
}

export type ActionType =
  | "attack"
  | "task"
  | "heal"
  | "move"
  | "hazard"
  | "vacation"
  | "contest"
  | "usedUp"
  | "rest"
  | "purchase"
  | "payment"
  | "award"
  | "downtime"
  | "give"
  | "search"
  | "givesCondition";

/** What is about to be done. All but `modifiers` is frozen. */
export interface Action<D extends Documents = Documents> {
  /** "puppets" or "retra". */
  readonly game: string;
  /** The type of the card that it will post. */
  readonly type: ActionType;
  readonly title: string;
  /** Undefined for something that the GM does, such as a hazard. */
  readonly actor: D["actor"] | undefined;
  /** What is used, handed over or bought. */
  readonly item: D["item"] | undefined;
  readonly targets: readonly D["actor"][];
  /** The request that it answers. */
  readonly request: D["message"] | undefined;
  /** Only for an attack. */
  readonly reach?: "melee" | "ranged" | undefined;
  /** Only for a task or Healing magic: the id of a standard skill, or else a skill's name. */
  readonly skill?: string | undefined;
  /** Only for a contest. */
  readonly activity?: string;
  readonly traits?: readonly string[];
  /** Whether it has a roll for `modifiers` to change. */
  readonly takesModifiers: boolean;
  /** Push to it, or replace it. The first 20 count. */
  modifiers: RollModifier[];
}

export interface Difference {
  /** Of an actor or an item. */
  readonly uuid: string;
  /** Such as "system.wounds.value" or "name". For "items", the values are lists of their ids. */
  readonly path: string;
  readonly before: unknown;
  readonly after: unknown;
}

export interface Settlement {
  /** It follows an undo, a retarget, a retry or a confirmation, and so is not the card as first posted. */
  readonly amended: boolean;
  readonly undone: boolean;
  readonly changes: readonly Difference[];
}

export interface SystemHooks<D extends Documents = Documents> {
  /** In the client that acts, before any die. `false` cancels the action. */
  "time-puppets.preAction": (action: Action<D>) => boolean | void;
  /** In every client, once the world matches a card. */
  "time-puppets.settled": (message: D["message"], settlement: Settlement) => void;
}

export interface RollOptions {
  readonly modifier?: number;
  readonly approach?: string;
  /** Ask in a dialog first, as a shift-click does. */
  readonly ask?: boolean;
}

export interface AttackOptions<D extends Documents = Documents> extends RollOptions {
  /** An item's id or name, "unarmed", "energyMagic" or "forceMagic". Left out, the readied weapon. */
  readonly weapon?: string | undefined;
  readonly targets?: readonly D["actor"][];
}

/** What a macro may give in place of a condition's id. */
export interface ConditionData {
  readonly id?: string;
  readonly name?: string;
  readonly img?: string;
  readonly effects?: Effects;
  readonly lasts?: Duration;
  readonly rounds?: number;
}

export interface FightOptions<D extends Documents = Documents> {
  readonly actors?: readonly D["actor"][];
  readonly seed?: number;
}

/** The forecast where each side spreads its attacks, and as `gangingUp` the one where they gang up. */
export type ForecastReport = (Forecast & { readonly gangingUp: Forecast }) | ForecastRefusal;

/** The functions for both games. docs/macros.md describes each. */
export interface SharedApi<D extends Documents = Documents> {
  forecast: (options?: FightOptions<D> & { readonly fights?: number }) => Promise<ForecastReport | undefined>;
  balance: (
    options?: FightOptions<D> & { readonly deadliness?: Level | number; readonly fire?: Fire },
  ) => Promise<Balance | ForecastRefusal | undefined>;
  addCondition: (
    actor: D["actor"],
    condition: string | ConditionData | D["item"],
    options?: { readonly rounds?: number },
  ) => Promise<boolean | undefined>;
  removeCondition: (actor: D["actor"], id: string) => Promise<boolean | undefined>;
  playTurn: () => Posting<D>;
  attackWithAll: (actors?: D["actor"][], options?: AttackOptions<D>) => Promise<Awaited<Posting<D>>[] | undefined>;
  use: (itemUuid: string, options?: { readonly ask?: boolean }) => Promise<unknown>;
  give: (item: D["item"], actor: D["actor"] | "stash", options?: { readonly quantity?: number }) => Posting<D>;
  allowSearch: (actor: D["actor"]) => Posting<D>;
  show: (item: D["item"]) => Posting<D>;
  request: (command: string, actors?: readonly D["actor"][], title?: string) => Posting<D>;
  setDifficulty: (message: D["message"], difficulty: number, actor?: D["actor"]) => Promise<void>;
  scrapbook: (message?: D["message"]) => Promise<D["page"] | undefined>;
  undo: (message: D["message"]) => Promise<void>;
  confirm: (message: D["message"]) => Promise<void>;
  retarget: (message: D["message"], actors?: readonly D["actor"][]) => Promise<void>;
}
