import { replay } from "../../dice/d6.ts";
import { ActionCard, type ActionSchema, type Verdict, isWaiting } from "../../foundry/cards/action-card.ts";
import { isSeen } from "../../foundry/cards/party.ts";
import { enrich } from "../../foundry/enrich.ts";
import type { Choice, Flag, Group, List, Prose, Text, Whole } from "../../foundry/fields.ts";
import { choice, flag, group, list, prose, signedWhole, text, whole } from "../../foundry/fields.ts";
import { counted, say, signed } from "../../foundry/text.ts";
import { traitName } from "../models/traits.ts";
import { ACTIVITIES, type Activity } from "../rules/classes.ts";
import { type Outcome, contest } from "../rules/contest.ts";
import { DANGERS, type Danger } from "../rules/misfortune.ts";
import { INTRINSICS, type Intrinsic, TRAITS, type TraitId } from "../rules/traits.ts";
import { consequencesOf } from "./consequences.ts";
import { type Pool, type PoolField, diceOf, diceView, poolField } from "./pool.ts";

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

type Schema = ActionSchema & {
  terms: Group<
    Record<"extra" | "opposingExtra" | "hitDice" | "rating" | "hits", Whole> & {
      activity: Choice<Activity>;
      traits: List<Choice<TraitId>>;
      dangers: List<Choice<Danger>>;
      spell: Text;
    }
  >;
  own: PoolField;
  opposing: PoolField;
  /** It has no reasons unless an adventurer failed. */
  misfortune: PoolField;
  threshold: Whole;
  strikes: Flag;
  /** What the table said. */
  mishap: Prose;
  earned: List<Choice<Intrinsic>>;
  /** Those of `earned` that held a check already (R24). */
  held: List<Choice<Intrinsic>>;
  keyAbility: Flag;
  /** How many adventures the actor had ended. */
  adventure: Whole;

  /** The change to the target's hits, and their condition if that changed it. */
  dealt: Whole;
  left: Text;
};

/** Both pools of a contest, and all that came of it. */
export class ContestCard extends ActionCard<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      terms: group({
        activity: choice(ACTIVITIES, "other"),
        traits: list(choice(TRAITS, "size")),
        dangers: list(choice(DANGERS, "untrained")),
        extra: signedWhole(),
        opposingExtra: signedWhole(),
        hitDice: whole(1),
        rating: whole(),
        hits: signedWhole(),
        spell: text(),
      }),
      own: poolField(),
      opposing: poolField(),
      misfortune: poolField(),
      threshold: whole(),
      strikes: flag(),
      mishap: prose(),
      earned: list(choice(INTRINSICS, "mighty")),
      held: list(choice(INTRINSICS, "mighty")),
      keyAbility: flag(),
      adventure: whole(),
      dealt: signedWhole(),
      left: text(),
    };
  }

  get template(): string {
    return "retra/contest-card";
  }

  override get mostTargets(): number {
    return Number(this.targets.length > 0 || this.terms.hits !== 0);
  }

  /** Nothing comes of a card that has lost its dice. */
  get outcome(): Outcome {
    const [own, opposing] = [diceOf(this.own), diceOf(this.opposing)];
    if (own.length === 0 || opposing.length === 0) return "standoff";
    return contest([own.length, opposing.length], replay([...own, ...opposing])).outcome;
  }

  override judge(): Verdict {
    return consequencesOf(this);
  }

  async view(): Promise<object> {
    const { terms, outcome, strikes } = this;
    const [target] = this.targets;
    const unnamed = target ? say("RETRA.card.unseen") : say("RETRA.hitDice", { count: terms.hitDice });
    const opponent = target && isSeen(target) ? target.name : unnamed;
    const checks = this.earned.map((id) =>
      say(`RETRA.card.${this.held.includes(id) ? "held" : "earned"}`, { trait: traitName(id) }),
    );
    return {
      about: [
        ...(terms.activity === "other" ? [] : [say(`RETRA.activities.${terms.activity}`)]),
        ...terms.traits.map(traitName).filter((name) => name !== this.title),
      ],
      pools: [this.poolView(this.own, this.actor.name), this.poolView(this.opposing, opponent)],
      outcome,
      effect: outcome === "success" && terms.hits !== 0 && !isWaiting(this) && this.effectView(opponent),
      checks,
      misfortune: this.misfortune.reasons.length > 0 && {
        ...this.poolView(this.misfortune, say("RETRA.card.misfortuneOn", { face: this.threshold })),
        strikes,
        mishap: strikes && (await enrich(this.mishap)),
        lost: strikes && terms.spell !== "",
      },
    };
  }

  private poolView(pool: Pool, name: string): object {
    const trait = traitName(this.terms.traits[0] ?? "");
    const parts = pool.reasons.map(({ id, amount }) => ({
      label: say(`RETRA.reasons.${id}`, { trait }),
      amount: signed(amount),
    }));
    return { name, dice: diceView(diceOf(pool)), parts };
  }

  private effectView(opponent: string): object {
    const { dealt, left, terms, targets } = this;
    if (targets.length === 0 && terms.hits > 0) return { text: say("RETRA.card.noTarget") };
    const values = {
      name: targets.length > 0 ? opponent : this.actor.name,
      hits: counted("RETRA.hits", Math.abs(dealt)),
    };
    return {
      text: say(`RETRA.card.${dealt > 0 ? "takes" : dealt < 0 ? "heals" : "unchanged"}`, values),
      left: this.status === "done" && left && say(`RETRA.conditions.${left}`),
    };
  }
}
