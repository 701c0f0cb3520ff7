import { replay } from "../../dice/d6.ts";
import { isSeen } from "../../foundry/actor-ref.ts";
import { ActionCard, type Verdict, actionSchema, isWaiting } from "../../foundry/data/action-card.ts";
import { summaryLine } from "../../foundry/data/card.ts";
import type { Reader } from "../../foundry/data/change.ts";
import {
  arrayField,
  booleanField,
  choiceField,
  extendSchema,
  htmlField,
  integerField,
  schemaField,
  signedField,
  stringField,
} from "../../foundry/data/fields.ts";
import { enrich, plainText } from "../../foundry/dom/enrich.ts";
import { type DifficultyView, requestOf } from "../../foundry/enrichers/request-card.ts";
import { localize, localizeCount, signed } from "../../foundry/i18n.ts";
import { landingOf } from "../../foundry/settlement/apply.ts";
import { traitName } from "../models/traits.ts";
import { ACTIVITIES, type Activity } from "../rules/classes.ts";
import { type Outcome, contest } from "../rules/contest.ts";
import { DANGERS, type Danger } from "../rules/misfortune.ts";
import { INTRINSICS, TRAITS, type TraitId } from "../rules/traits.ts";
import { affectedBy, consequencesOf, outcomeOf } from "./consequences.ts";
import { type Pool, type PoolView, diceOf, diceView, poolField } from "./pool.ts";

/** What was attempted, whoever it is against. */
export type Terms = {
  readonly activity: Activity;
  /** All apply to the action (R19, R22). The first is compared (R2). */
  readonly traits: TraitId[];
  readonly dangers: Danger[];
  readonly extra: number;
  readonly opposingExtra: number;
  /** The opponent's, where there is no target. A rating of 0 is none. */
  readonly hitDice: number;
  readonly rating: number;
  /** What success does to the target's hits: below 0 for healing. */
  readonly hits: number;
  /** The id of the spell cast. */
  readonly spell: string;
};

const schema = extendSchema(actionSchema, () => ({
  terms: schemaField({
    activity: choiceField(ACTIVITIES, "other"),
    traits: arrayField(choiceField(TRAITS, "size")),
    dangers: arrayField(choiceField(DANGERS, "untrained")),
    extra: signedField(),
    opposingExtra: signedField(),
    hitDice: integerField(1),
    rating: integerField(),
    hits: signedField(),
    spell: stringField(),
  }),
  /** The target did not resist, so the opposing pool is the spell's own (R31). */
  willing: booleanField(),
  own: poolField(),
  opposing: poolField(),
  /** It has no reasons unless an adventurer failed. */
  misfortune: poolField(),
  threshold: integerField(),
  strikes: booleanField(),
  /** The result that was drawn from the misfortune table. */
  mishap: htmlField(),
  earned: arrayField(choiceField(INTRINSICS, "mighty")),
  /** Those of `earned` that held a check already (R24). */
  held: arrayField(choiceField(INTRINSICS, "mighty")),
  keyAbility: booleanField(),
  /** How many adventures the actor had ended. */
  adventure: integerField(),

  /** The change to the target's hits, and their condition if that changed it. Read only once the replay can no longer tell. */
  dealt: signedField(),
  left: stringField(),
}));
export type ContestSchema = ReturnType<typeof schema>;

interface EffectView {
  readonly text: string;
  readonly left?: string | false;
}

interface ContestView {
  readonly about: string[];
  readonly pools: PoolView[];
  readonly outcome: Outcome;
  readonly difficulty: DifficultyView | undefined;
  readonly effect: EffectView | undefined;
  readonly checks: string[];
  readonly misfortune: (PoolView & { strikes: boolean; mishap: string | false; lost: boolean }) | false;
}

/** Both pools of a contest, and all that came of it. */
export class ContestCard extends ActionCard<ContestSchema> {
  static override defineSchema = schema;

  get template(): string {
    return "retra/contest-card";
  }

  /** An answer's opponent is its request's. */
  override get maxTargets(): number {
    if (this.request) return 0;
    return Number(this.targets.length > 0 || this.terms.hits !== 0);
  }

  /** A damaged card that has no dice counts as a standoff, which changes nothing. */
  get outcome(): Outcome {
    const [own, opposing] = [diceOf(this.own), diceOf(this.opposing)];
    if (own.length === 0 || opposing.length === 0) return "standoff";
    return contest([own.length, opposing.length], replay([...own, ...opposing])).outcome;
  }

  override judge(read: Reader): Verdict<ContestSchema> {
    return consequencesOf(this, read);
  }

  override summary(): string[] {
    const effect = this.effectView();
    const against = localize("RETRA.contest.against", { title: this.title, name: this.opponent });
    return [
      summaryLine(against, localize(`RETRA.outcomes.${this.outcome}`)),
      summaryLine(effect?.text, effect?.left),
      ...this.checks,
      this.strikes ? summaryLine(localize("RETRA.card.strikes"), plainText(this.mishap)) : "",
      this.losesSpell ? localize("RETRA.card.lost") : "",
    ];
  }

  /** As this user may know them. */
  private get opponent(): string {
    const [target] = this.targets;
    if (!target) return localize("RETRA.hitDice", { count: this.terms.hitDice });
    return isSeen(target) ? target.name : localize("RETRA.card.unseen");
  }

  private get checks(): string[] {
    return this.earned.map((id) =>
      localize(`RETRA.card.${this.held.includes(id) ? "held" : "earned"}`, { trait: traitName(id) }),
    );
  }

  private get losesSpell(): boolean {
    return this.strikes && this.terms.spell !== "";
  }

  override async view(): Promise<ContestView> {
    const { terms, outcome, strikes, checks } = this;
    const opponent = this.willing ? localize("RETRA.hitDice", { count: terms.hitDice }) : this.opponent;
    return {
      about: [
        ...(terms.activity === "other" ? [] : [localize(`RETRA.activities.${terms.activity}`)]),
        ...terms.traits.map(traitName).filter((name) => name !== this.title),
        ...(this.willing ? [localize("RETRA.card.willing", { name: this.opponent })] : []),
      ],
      pools: [this.poolView(this.own, this.actor.name), this.poolView(this.opposing, opponent)],
      outcome,
      difficulty: requestOf(this)?.difficultyView(this.actor.uuid),
      effect: this.effectView(),
      checks,
      misfortune: this.misfortune.reasons.length > 0 && {
        ...this.poolView(this.misfortune, localize("RETRA.card.misfortuneOn", { face: this.threshold })),
        strikes,
        mishap: strikes && (await enrich(this.mishap)),
        lost: this.losesSpell,
      },
    };
  }

  private poolView(pool: Pool, name: string): PoolView {
    const trait = traitName(this.terms.traits[0] ?? "");
    const parts = pool.reasons.map(({ id, amount }) => ({
      label: localize(`RETRA.reasons.${id}`, { trait }),
      amount: signed(amount),
    }));
    return { name, dice: diceView(diceOf(pool)), parts };
  }

  private effectView(): EffectView | undefined {
    const { terms, targets, opponent } = this;
    if (this.outcome !== "success" || terms.hits === 0 || isWaiting(this)) return undefined;
    const target = affectedBy(this);
    const landing = landingOf(this, target, "hits.value");
    const { dealt, left } = target && landing ? outcomeOf(this, target, landing) : this;
    if (targets.length === 0 && terms.hits > 0) return { text: localize("RETRA.card.noTarget") };
    const values = {
      name: targets.length > 0 ? opponent : this.actor.name,
      hits: localizeCount("RETRA.hits", Math.abs(dealt)),
    };
    return {
      text: localize(`RETRA.card.${dealt > 0 ? "takes" : dealt < 0 ? "heals" : "unchanged"}`, values),
      left: this.status === "done" && left && localize(`RETRA.conditions.${left}`),
    };
  }
}
