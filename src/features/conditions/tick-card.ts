import type { Condition } from "../../dice/conditions.ts";
import { type ActorRef, actorFromUuid, isSeen } from "../../foundry/actor-ref.ts";
import { ActionCard, type Judgement, actionSchema, isWaiting } from "../../foundry/data/action-card.ts";
import { summaryLine } from "../../foundry/data/card.ts";
import type { Reader } from "../../foundry/data/change.ts";
import { characterOf } from "../../foundry/data/character.ts";
import { conditionWords } from "../../foundry/data/condition-item.ts";
import {
  arrayField,
  booleanField,
  conditionField,
  extendSchema,
  integerField,
  schemaField,
  stringField,
} from "../../foundry/data/fields.ts";
import { gameNamed, keyIn } from "../../foundry/data/games.ts";
import type { Memory } from "../../foundry/data/memory.ts";
import { type Phrase, phrase } from "../../foundry/data/phrases.ts";
import { localize, localizeCount } from "../../foundry/i18n.ts";
import { cardsOf } from "../../foundry/settlement/card-index.ts";
import { fallOf } from "../../foundry/settlement/impact.ts";

const schema = extendSchema(actionSchema, () => ({
  /**
   * The `turnKey` of the turn whose start dealt the harm. Kept out of `turn`, or it would count as something that the
   * fighter did.
   */
  tick: stringField(),
  round: integerField(0, 0, Number.MAX_SAFE_INTEGER),
  /** The id of the bearer's game. */
  game: stringField(),
  conditions: arrayField(conditionField()),
  /** Each card that had given one of the conditions, by its id. The card is blank where something else gave it. */
  causes: arrayField(schemaField({ condition: stringField(), card: stringField() })),
  harm: integerField(),
  /** Whether the tick felled the bearer when it was judged. Used only once their history can no longer tell. */
  fell: booleanField(),
}));
type Schema = ReturnType<typeof schema>;

/** The harm that conditions deal as their bearer's turn starts (P40, R32). The card counts only if a GM posted it. */
export class TickCard extends ActionCard<Schema> {
  static override defineSchema = schema;

  /** An amendment can take a condition away, so the title follows the list. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    if (this.causes.length > 0) this.title = tickTitle(this.conditions).text;
  }

  get template(): string {
    return "features/conditions/condition-card";
  }

  override get skin(): string {
    return this.game;
  }

  override get indexKeys(): string[] {
    return this.parent.author?.isGM
      ? [tickKey(this.tick), ...new Set(this.causes.map(({ card }) => causeKey(card)))]
      : [];
  }

  override judge(read: Reader): Judgement<Schema> {
    const bearer = characterOf(actorFromUuid(this.targets[0]?.uuid ?? ""));
    // Only the first card for a turn deals harm, since two GMs may each have posted one in the same instant.
    const isFirst = cardsOf(tickKey(this.tick))[0]?.id === this.id;
    const { changes, ...outcome } =
      bearer && isFirst ? bearer.suffer(this.conditions, read) : { harm: 0, fell: false, changes: [] };
    return { changes, outcome };
  }

  override memories(): Memory[] {
    const [who] = this.targets;
    if (!who || this.harm === 0) return [];
    return [
      { kind: "blow", who, by: this.title, fell: this.fell },
      { kind: "misfortunes", who, title: this.title, text: this.view().rows[0]?.result ?? "" },
    ];
  }

  override summary(): string[] {
    const { heading, rows } = this.view();
    return [heading, ...rows.map(({ name, result, fall }) => summaryLine(name, result, fall))];
  }

  override view(): ConditionCardView {
    const definition = gameNamed(this.game);
    const result = definition && !isWaiting(this) ? localizeCount(keyIn(definition, "harmDealt"), this.harm) : "";
    const bearer = characterOf(actorFromUuid(this.targets[0]?.uuid ?? ""));

    const fall = fallOf(this, bearer);
    return {
      heading: localize("TP.conditions.tick", { round: this.round }),
      rows: this.targets
        .filter(isSeen)
        .map((target) => ({ ...target, result, fall, tone: this.harm > 0 ? "hit" : "miss" })),
    };
  }
}

/** A tick's key in the index of cards. */
export function tickKey(turn: string): string {
  return `tick ${turn}`;
}

/** The key in the index of the ticks that a card's conditions have led to. */
export function causeKey(card: string): string {
  return `ticks of ${card}`;
}

export function tickTitle(conditions: readonly Condition[]): Phrase {
  return phrase("TP.names", { names: conditions.map(conditionWords) });
}

/** For `templates/features/conditions/condition-card.hbs`. */
export interface ConditionCardView {
  readonly heading: string;
  readonly rows: (ActorRef & { readonly result: string; readonly fall?: string; readonly tone: "hit" | "miss" })[];
}
