import type { AnyObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { type Condition, type Ending, amountFrom, reasonsFrom } from "../../dice/conditions.ts";
import { sum } from "../../dice/d6.ts";
import { endSearch } from "../../features/loot/index.ts";
import { turnRecord } from "../../foundry/combat/turn-record.ts";
import { type Change, type Reader, addTo } from "../../foundry/data/change.ts";
import {
  CharacterModel,
  type HarmState,
  type InitiativeData,
  type Stride,
  characterSchema,
} from "../../foundry/data/character.ts";
import { endConditions } from "../../foundry/data/conditions.ts";
import { extendSchema, integerField, schemaField } from "../../foundry/data/fields.ts";
import { itemsOf } from "../../foundry/data/item.ts";
import { localize } from "../../foundry/i18n.ts";
import { conditionsOn } from "../../foundry/settlement/conditions.ts";
import { LIVE, current } from "../../foundry/settlement/expected.ts";
import type { Activity } from "../rules/classes.ts";
import { actionsWith, feetWith, hitsEachTurn, isEndedByHit, isSkipped } from "../rules/conditions.ts";
import type { Side } from "../rules/contest.ts";
import {
  ACTIONS,
  type Body,
  type Health,
  type Role,
  downAt,
  healthOf,
  isFinished,
  mostHits,
  protectionOf,
  takesTurns,
} from "../rules/fight.ts";
import { ORDINARY, TRAITS, type Trait, type TraitId } from "../rules/traits.ts";
import { ArmorModel } from "./armor.ts";
import { GearModel } from "./gear.ts";

/** A check rolls a die for each, and a pool holds no more. */
export const MAX_HIT_DICE = 30;

export const contestantSchema = extendSchema(characterSchema, () => ({
  hitDice: integerField(1, 1, MAX_HIT_DICE),
  /** `max` is derived. It is in the schema so that Foundry offers the pair as a token's bar. */
  hits: schemaField({ value: integerField(), max: integerField(1, 1) }),
}));
export type ContestantSchema = ReturnType<typeof contestantSchema>;

const STATE_OF: Record<Health, HarmState> = { standing: "able", down: "down", defeated: "dead", dead: "dead" };

/** Whatever can be one side of a contest: an adventurer, a creature or an obstacle. */
export abstract class ContestantModel<
  Schema extends ContestantSchema = ContestantSchema,
> extends CharacterModel<Schema> {
  static override defineSchema = contestantSchema;
  static override LOCALIZATION_PREFIXES = ["RETRA.Contestant"];

  abstract get role(): Role;

  /** Undefined where it has no such trait (R3). */
  abstract trait(id: TraitId): Trait | undefined;

  /** Its side of a contest, in which one trait may be compared (R2). */
  sideIn(_activity: Activity, compared: TraitId | undefined): Side {
    return { hitDice: this.hitDice, rating: compared && this.trait(compared)?.rating };
  }

  /** The hits that its armor adds. Of several suits worn, the best counts (R30). */
  get protection(): number {
    return Math.max(0, ...itemsOf(this.parent, ArmorModel).map(protectionOf));
  }

  override get light(): number {
    const lit = itemsOf(this.parent, GearModel).filter(({ inUse, quantity }) => inUse && quantity > 0);
    return Math.max(0, ...lit.map(({ light }) => light));
  }

  get body(): Body {
    const armor = Math.max(0, this.protection + amountFrom(this.boosts, "armor"));
    return { role: this.role, hitDice: this.hitDice, armor };
  }

  get vitality(): Health {
    return healthOf(this.body, this.hits.value);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const max = mostHits(this.body);
    Object.assign(this.hits, { value: Math.min(this.hits.value, max), max });
  }

  get playable(): boolean {
    return this.role === "adventurer";
  }

  override get takesTurns(): boolean {
    return takesTurns(this.role);
  }

  get track(): { value: number; max: number } {
    return this.hits;
  }

  override get endurance(): number {
    return downAt(this.body);
  }

  get rollData(): AnyObject {
    const { hits, health, hitDice, body } = this;
    const traits = Object.fromEntries(TRAITS.map((id) => [id, { rating: 0, limit: 0, ...this.trait(id) }]));
    return { hits: { ...hits }, health, hitDice, level: hitDice, armor: body.armor, traits };
  }

  stateAt(hits: number, capacity = this.track.max): HarmState {
    return STATE_OF[this.vitalityAt(hits, capacity)];
  }

  /** `capacity` is for an old card, which landed when the body may have held more or fewer hits. */
  vitalityAt(hits: number, capacity: number): Health {
    // Rows ask this often, and adding up the armor is slow. HD and armor count alike, so the capacity stands for both.
    const spare = mostHits({ role: this.role, hitDice: 0, armor: 0 });
    return healthOf({ role: this.role, hitDice: capacity - spare, armor: 0 }, hits);
  }

  wordFor(state: "down" | "dead"): string {
    return localize(`RETRA.health.${state === "dead" && !this.playable ? "defeated" : state}`);
  }

  private conditionsBy(read: Reader): Condition[] {
    const contestant = contestantOf(this.parent);
    return contestant ? conditionsOn(contestant, read) : [];
  }

  missesTurns(conditions: readonly Condition[]): boolean {
    return isSkipped(conditions);
  }

  override suffer(conditions: readonly Condition[], read: Reader): { harm: number; fell: boolean; changes: Change[] } {
    const [harm, bearer] = [hitsEachTurn(conditions), contestantOf(this.parent)];
    if (!bearer || harm === 0) return { harm, fell: false, changes: [] };
    const before = read(bearer, "hits.value");
    const fell = isFinished(this.body, before + harm) && !isFinished(this.body, before);
    return { harm, fell, changes: hitChanges(bearer, harm, read) };
  }

  override get markers(): Record<string, boolean> {
    return { ...(this.playable && { unconscious: this.vitality === "down" }), ...super.markers };
  }

  get vitals(): [string, ...string[]] {
    return ["hits", "hitDice", "armor", "items"];
  }

  initiativeData(): InitiativeData {
    const quick = { id: "quick", amount: (this.trait("quick") ?? ORDINARY).rating };
    return { side: this.role, reasons: [quick, ...reasonsFrom(this.boosts, "initiative")] };
  }

  actions(combatant: Combatant.Implementation | undefined, context = LIVE): { left: number; of: number } {
    const taken = sum(turnRecord(combatant, context)?.cards.map(({ actions }) => actions) ?? []);
    return { left: actionsWith(this.conditionsBy(context.read)) - taken, of: ACTIONS };
  }

  /** Green while some of the round's move would be left, amber for all of it, red beyond (R29). */
  stride(combatant: Combatant.Implementation | undefined, feet: number): Stride {
    const left =
      feetWith(this.conditionsBy(current), this.trait("move") ?? ORDINARY) -
      sum(turnRecord(combatant)?.moves ?? []) -
      feet;
    const grade = left > 0 ? "easy" : left === 0 ? "full" : "over";
    return { grade, label: localize(`RETRA.stride.${grade}`, { feet: Math.round(Math.abs(left)) }) };
  }

  /** Any hit wakes a sleeper (R32). */
  override endingsAt(hits: number): Ending[] {
    const { conditions } = this;
    return [...super.endingsAt(hits), ...conditions.filter(isEndedByHit).map(({ id }) => ({ id }))];
  }
}

/** The changes that deal hits. Any hit wakes a sleeper, and the one that finishes someone ends every condition (R32). */
export function hitChanges(target: ContestantModel, hits: number, read: Reader): Change[] {
  const { body } = target;
  const before = read(target, "hits.value");
  const blow = [addTo(target, "hits.value", hits), ...endSearch(target, read)];
  if (isFinished(body, before + hits) && !isFinished(body, before)) return [...blow, endConditions(target)];
  // Sleep is ended even where there is none, in case the card that ended it before is undone.
  const ended = new Set([
    "asleep",
    ...read(target, "conditions")
      .filter(isEndedByHit)
      .map(({ id }) => id),
  ]);
  return [...blow, ...[...ended].map((id) => endConditions(target, { id }))];
}

export function contestantOf(actor: Actor.Implementation | null | undefined): ContestantModel | undefined {
  const system: unknown = actor?.system;
  return system instanceof ContestantModel ? system : undefined;
}
