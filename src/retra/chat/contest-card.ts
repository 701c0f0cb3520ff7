import { replay } from "../../dice/d6.ts";
import { isSeen } from "../../foundry/actor-ref.ts";
import { ActionCard, type Verdict, actionSchema, isWaiting } from "../../foundry/data/action-card.ts";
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
import { enrich } from "../../foundry/dom/enrich.ts";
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
  own: poolField(),
  opposing: poolField(),
  /** It has no reasons unless an adventurer failed. */
  misfortune: poolField(),
  threshold: integerField(),
  strikes: booleanField(),
  /** What the table said. */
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
  readonly effect: EffectView | false;
  readonly checks: string[];
  readonly misfortune: (PoolView & { strikes: boolean; mishap: string | false; lost: boolean }) | false;
}

/** Both pools of a contest, and all that came of it. */
export class ContestCard extends ActionCard<ContestSchema> {
  static override defineSchema = schema;

  get template(): string {
    return "retra/contest-card";
  }

  override get maxTargets(): number {
    return Number(this.targets.length > 0 || this.terms.hits !== 0);
  }

  /** Nothing comes of a card that has lost its dice. */
  get outcome(): Outcome {
    const [own, opposing] = [diceOf(this.own), diceOf(this.opposing)];
    if (own.length === 0 || opposing.length === 0) return "standoff";
    return contest([own.length, opposing.length], replay([...own, ...opposing])).outcome;
  }

  override judge(read: Reader): Verdict<ContestSchema> {
    return consequencesOf(this, read);
  }

  override async view(): Promise<ContestView> {
    const { terms, outcome, strikes } = this;
    const [target] = this.targets;
    const unnamed = target ? localize("RETRA.card.unseen") : localize("RETRA.hitDice", { count: terms.hitDice });
    const opponent = target && isSeen(target) ? target.name : unnamed;
    const checks = this.earned.map((id) =>
      localize(`RETRA.card.${this.held.includes(id) ? "held" : "earned"}`, { trait: traitName(id) }),
    );
    return {
      about: [
        ...(terms.activity === "other" ? [] : [localize(`RETRA.activities.${terms.activity}`)]),
        ...terms.traits.map(traitName).filter((name) => name !== this.title),
      ],
      pools: [this.poolView(this.own, this.actor.name), this.poolView(this.opposing, opponent)],
      outcome,
      effect: outcome === "success" && terms.hits !== 0 && !isWaiting(this) && this.effectView(opponent),
      checks,
      misfortune: this.misfortune.reasons.length > 0 && {
        ...this.poolView(this.misfortune, localize("RETRA.card.misfortuneOn", { face: this.threshold })),
        strikes,
        mishap: strikes && (await enrich(this.mishap)),
        lost: strikes && terms.spell !== "",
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

  private effectView(opponent: string): EffectView {
    const { terms, targets } = this;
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
