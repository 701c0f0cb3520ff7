import type { AnyObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import {
  type Condition,
  type Ending,
  type Given,
  type Held,
  type Influence,
  inForce,
  stacked,
} from "../../dice/conditions.ts";
import { clamp } from "../../dice/d6.ts";
import type { Reason } from "../../dice/reasons.ts";
import { formatList } from "../i18n.ts";
import { tokenOf } from "../presence.ts";
import { SYSTEM_ID } from "../system.ts";
import { changedKeys } from "../version.ts";
import type { ActionContext } from "./action-card.ts";
import type { Change, Reader } from "./change.ts";
import { clockOf, placesOf } from "./clock.ts";
import { conditionName } from "./condition-item.ts";
import { impliedConditions } from "./conditions.ts";
import {
  arrayField,
  booleanField,
  conditionSchema,
  extendSchema,
  integerField,
  schemaField,
  stringField,
} from "./fields.ts";
import { gameOf } from "./games.ts";
import { HolderModel, holderSchema } from "./holder.ts";
import { editsSchema } from "./list-edit.ts";

export const characterSchema = extendSchema(holderSchema, () => ({
  ...editsSchema(),
  /** The GM has shown this character's numbers to the players. */
  revealed: booleanField(),
  /** The character is left out of the party for now. See `party.ts`. */
  away: booleanField(),
  /** Every condition given and not ended, even if its time has run out. For those in force, read `held`. */
  conditions: arrayField(
    schemaField({
      ...conditionSchema(),
      over: booleanField(),
      combat: stringField(),
      first: integerField(0, 0, Number.MAX_SAFE_INTEGER),
      fights: integerField(0, 0, Number.MAX_SAFE_INTEGER),
    }),
  ),
  /** For timing conditions: see `Time.fights` in `dice/conditions.ts`. */
  fights: integerField(0, 0, Number.MAX_SAFE_INTEGER),
}));
export type CharacterSchema = ReturnType<typeof characterSchema>;

/** The states that follow from harm alone. A defeated creature is "dead". */
export type HarmState = "able" | "down" | "dead";

/** Where a fighter goes in the turn order. */
export interface InitiativeData {
  readonly side: string;
  /** They add up to the initiative. */
  readonly reasons: Reason[];
}

/** How the drag ruler marks a move. */
export interface Stride {
  readonly grade: "easy" | "full" | "over";
  readonly label: string;
}

/** What the shared code asks of any game's actor. */
export abstract class CharacterModel<Schema extends CharacterSchema = CharacterSchema> extends HolderModel<Schema> {
  static override defineSchema = characterSchema;

  /**
   * The numbers that Active Effects add to. They are not in the schema, so an effect's bonus can never be saved by
   * mistake.
   */
  declare bonuses: Record<string, number>;

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.bonuses = Object.fromEntries(gameOf(this.parent)?.conditions.bonusKeys.map((key) => [key, 0]) ?? []);
  }

  /** A player's kind of character: linked, friendly, and with no secrets. */
  abstract get playable(): boolean;

  /** Who sees the bar on this character's new tokens. */
  get barShown(): "ALWAYS" | "OWNER" | "NONE" {
    if (this.playable) return "ALWAYS";
    return this.takesTurns ? "OWNER" : "NONE";
  }

  /** The harm taken, and the most that it can take. */
  abstract get track(): { readonly value: number; readonly max: number };

  /** The harm that takes it out of the fight. */
  get endurance(): number {
    return this.track.max;
  }

  /** Health counts down to 0, because bars, trackers and modules take a full bar to be healthy. It is not stored. */
  get health(): { value: number; max: number } {
    return this.healthAt(this.track.value);
  }

  healthAt(harm: number): { value: number; max: number } {
    const max = this.endurance;
    return { value: Math.max(0, max - harm), max };
  }

  /**
   * The harm that leaves this much health. If that is the health at `from` already, the harm stays `from`: several
   * amounts of harm can all mean 0 health.
   */
  harmAt(health: number, from = this.track.value): number {
    const { value, max } = this.healthAt(from);
    const wanted = Math.round(health);
    if (!Number.isFinite(wanted) || wanted === value) return from;
    return clamp(max - wanted, 0, this.track.max);
  }

  /** The numbers that `@` references name. */
  abstract get rollData(): AnyObject;

  /** The state that this much harm causes, by the game's rules. For the state that a fighter is in, ask `stateOf`. */
  abstract stateAt(harm: number, capacity?: number): HarmState;

  /** The game's word for being down or dead. */
  abstract wordFor(state: "down" | "dead"): string;

  /** Whether these conditions take its turns away. */
  abstract missesTurns(conditions: readonly Condition[]): boolean;

  /** The statuses that show its harm on its token, and whether each should be on. */
  get markers(): Readonly<Record<string, boolean>> {
    return { [CONFIG.specialStatusEffects.DEFEATED]: this.stateAt(this.track.value) === "dead" };
  }

  /**
   * The keys of `system` that can change the markers, and "items" if items can. The first is the track of harm, such as
   * "wounds".
   */
  abstract get vitals(): readonly [string, ...string[]];

  /** Its initiative and side, if the round began now. */
  abstract initiativeData(combatant: Combatant.Implementation): InitiativeData;

  /** Actions left this round (below 0 when over), out of how many. */
  abstract actions(
    combatant: Combatant.Implementation,
    context?: ActionContext,
  ): { readonly left: number; readonly of: number };

  /** How the drag ruler marks a move of `feet` more than it has moved this turn. */
  abstract stride(combatant: Combatant.Implementation | undefined, feet: number): Stride;

  /** The ids of the conditions that are boxes on its sheet: boolean fields of the same name, in place of the list. */
  get conditionBoxes(): readonly string[] {
    return [];
  }

  /** Whether a condition cannot take hold of it (P41). */
  resists(_condition: Condition): boolean {
    return false;
  }

  /** The harm that conditions deal as the character's turn starts, with the changes for that tick's card. */
  suffer(_conditions: readonly Condition[], _read: Reader): { harm: number; fell: boolean; changes: Change[] } {
    return { harm: 0, fell: false, changes: [] };
  }

  /** The conditions that are in force. */
  get held(): Held[] {
    return this.heldOf(this.conditions);
  }

  /** The conditions that would be in force with this list and this harm. The dead have none (P41). */
  heldOf(listed: readonly Given[], harm = this.track.value): Held[] {
    if (this.stateAt(harm) === "dead") return [];
    const { fights } = this;
    const isTimed = listed.some(({ lasts }) => lasts === "rounds");
    const clocks = isTimed ? placesOf(this.parent).map((place) => clockOf(...place)) : [];
    const held = stacked([...inForce(listed, { fights, clocks }), ...impliedConditions(this)]);
    return held.map((condition) => ({ ...condition, name: conditionName(condition) }));
  }

  /** What Active Effects have made of `bonuses`, under the names of those effects. */
  get boosts(): Influence[] {
    return Object.entries(this.bonuses).flatMap(([key, value]) => {
      const amount = Math.round(value);
      if (!amount || !Number.isFinite(amount)) return [];
      const causes = this.parent.appliedEffects.filter((effect) =>
        changedKeys(effect).includes(`system.bonuses.${key}`),
      );
      return { name: formatList(causes.map(({ name }) => name)), effects: { [key]: amount } };
    });
  }

  /** Its conditions and its bonuses from Active Effects: all that changes its rolls. */
  get influences(): Influence[] {
    return [...this.held, ...this.boosts];
  }

  /** An actor that takes no turns, such as a Retra obstacle, is kept out of the tracker. */
  get takesTurns(): boolean {
    return true;
  }

  /** Whether the character has an item out of use, in a game that stores this on the holder and not on the item. */
  hasPutAway(_item: Item.Implementation): boolean {
    return false;
  }

  /** Whether its items or Active Effects may change. `afterwards` builds an unsaved actor that has the change. */
  allowsHoldings(_afterwards: () => Actor.Implementation): boolean {
    return true;
  }

  /** Whether it would die, or come back to life, if these were its items. */
  isLifeOrDeath(_items: readonly Item.Implementation[]): boolean {
    return false;
  }

  /** How many feet the character's lights reach. */
  get light(): number {
    return 0;
  }

  /** Whether items can be handed to it. */
  get carries(): boolean {
    return true;
  }

  /** The UUID of whoever hired it, or blank. For whether it still serves them, ask `isFollower`. */
  get hiredBy(): string {
    return "";
  }

  /** The characters on its list of henchmen. */
  get followers(): Actor.Implementation[] {
    return [];
  }

  /** Items to add to a new actor. */
  starterItems(): Item.CreateData[] {
    return [];
  }

  /** The path of the number that counts its harm. */
  get harmField(): string {
    return `${this.vitals[0]}.value`;
  }

  override capacityOf(field: string): number {
    const capacity = field === this.harmField && foundry.utils.getProperty(this, `${this.vitals[0]}.max`);
    return typeof capacity === "number" ? capacity : super.capacityOf(field);
  }

  /** The conditions that end when harm is raised by hand, as they would if a card had dealt it. */
  endingsAt(harm: number): Ending[] {
    return this.stateAt(harm) === "dead" ? [{}] : [];
  }

  /**
   * Caps harm that is set by hand at the capacity (P37, R30). Lowering the capacity leaves the stored harm, in case it
   * was a slip.
   */
  protected override async _preUpdate(...args: Parameters<HolderModel<Schema>["_preUpdate"]>): Promise<boolean | void> {
    const [changes] = args;
    const { getProperty, hasProperty, setProperty } = foundry.utils;
    const [track, ...others] = this.vitals;
    const path = `system.${this.harmField}`;
    const capacity = Number(getProperty(changes, `system.${track}.max`) ?? this.capacityOf(this.harmField));
    // Do not cap a settlement, which has its own capacities, or an update to another of the vitals, which may raise this
    // one.
    const isExempt = ["history", ...others].some((key) => hasProperty(changes, `system.${key}`));
    if (!isExempt && Number(getProperty(changes, path)) > capacity) setProperty(changes, path, Math.max(1, capacity));
    return super._preUpdate(...args);
  }
}

/** The model of one of our actors; a module's actor has none. */
export function characterOf(actor: Actor.Implementation | null | undefined): CharacterModel | undefined {
  const system: unknown = actor?.system;
  return system instanceof CharacterModel ? system : undefined;
}

/** Whether every user may see an actor's numbers. */
export function isPublic(actor: Actor.Implementation): boolean {
  const character = characterOf(actor);
  return Boolean(character?.playable || character?.revealed || game.settings.get(SYSTEM_ID, "reveal"));
}

/** Whether this user may see an actor's numbers, and odds that give them away. */
export function isKnown(actor: Actor.Implementation): boolean {
  return isPublic(actor) || actor.testUserPermission(game.user, "OBSERVER");
}

/** Whether an actor is on the players' side. */
export function isFriendly(actor: Actor.Implementation, token?: TokenDocument.Implementation | null): boolean {
  if (characterOf(actor)?.playable) return true;
  return (token ?? tokenOf(actor) ?? actor.prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
}
