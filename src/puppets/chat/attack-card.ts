import { actorFromUuid } from "../../foundry/actor-ref.ts";
import { type AttackLine, type Judgement, isWaiting } from "../../foundry/data/action-card.ts";
import { summaryLine } from "../../foundry/data/card.ts";
import { type Reader, asCost, setTo } from "../../foundry/data/change.ts";
import {
  arrayField,
  booleanField,
  choiceField,
  extendSchema,
  integerField,
  schemaField,
  signedField,
  stringField,
} from "../../foundry/data/fields.ts";
import type { Memory } from "../../foundry/data/memory.ts";
import { explain, localize } from "../../foundry/i18n.ts";
import { knownReasons, totalToWound } from "../models/defence.ts";
import { type FighterModel, fighterOf } from "../models/fighter.ts";
import { misses, woundsFor } from "../rules/attack.ts";
import { HARMS } from "../rules/wounds.ts";
import { chargeFor } from "./charges.ts";
import { type TargetRow, blowsOf, dealWounds, hitRows, hitWords, hitsSchema, rowLines, targetsOf } from "./harm.ts";
import { RollCard, type RollView, rollSchema } from "./roll-card.ts";

const schema = extendSchema(rollSchema, () => ({
  /** The id of the item, or of the skill that needs none. */
  weapon: stringField(),
  harm: choiceField(HARMS, "physical"),
  blast: booleanField(),
  slow: booleanField(),
  /** The weapon's initiative, where the round started with a quicker one (P23). */
  drawn: integerField(),
  /** Drawing readied the weapon. */
  readies: booleanField(),
  melee: booleanField(),
  /** What the targets' conditions came to when they were aimed at, however late the card is settled (P40). */
  against: arrayField(
    schemaField({
      uuid: stringField(),
      armor: signedField(),
      /** One that is `secret` is shown only to those who know the target's numbers. */
      reasons: arrayField(
        schemaField({ id: stringField(), label: stringField(), amount: signedField(), secret: booleanField() }),
      ),
    }),
  ),

  ...hitsSchema(),
  missed: booleanField(),
  /** An earlier card had spent the explosive. */
  empty: booleanField(),
}));
type Schema = ReturnType<typeof schema>;

interface AttackView {
  readonly roll: RollView | undefined;
  readonly rows: TargetRow[];
  readonly harm: string | false;
  readonly empty: boolean;
}

export class AttackCard extends RollCard<Schema> {
  static override defineSchema = schema;

  get template(): string {
    return "puppets/attack-card";
  }

  /** One roll of an explosive meets everyone in the blast (P33). */
  override get maxTargets(): number {
    return this.blast ? Infinity : 1;
  }

  /** With no GM to settle it, a miss is worked out here, so that Dumb luck need not wait. */
  get failed(): boolean {
    if (!isWaiting(this)) return this.missed;
    return !game.users.activeGM && this.missesAll;
  }

  private get missesAll(): boolean {
    const armors = targetsOf(this).map((target) => this.totalToWound(target));
    return armors.length > 0 && misses(this.total, armors);
  }

  private totalToWound(target: FighterModel): number {
    return totalToWound(
      target,
      this.against.find(({ uuid }) => uuid === target.parent.uuid),
    );
  }

  override judge(read: Reader): Judgement<Schema> {
    const charge = chargeFor(this, this.weapon, read);
    if (!charge) return { changes: [], outcome: { hits: [], missed: false, empty: true } };
    const attacker = fighterOf(actorFromUuid(this.actor.uuid));
    const ready = attacker && this.readies ? [asCost(setTo(attacker, "readied", this.weapon))] : [];
    const { total } = this;
    const { hits, changes } = dealWounds(
      this,
      this.harm,
      (target) => woundsFor(total, this.totalToWound(target)),
      read,
    );
    return {
      changes: [...charge, ...ready, ...this.usedUp, ...changes],
      outcome: { hits, missed: this.missesAll, empty: false },
    };
  }

  protected override get isDecided(): boolean {
    return this.hits.length > 0 && super.isDecided;
  }

  override memories(): Memory[] {
    return [...super.memories(), ...blowsOf(this, this.hits, this.actor)];
  }

  /** What a target's conditions did to the roll, as far as this user may know. */
  private explainDefence(target: string): string {
    const reasons = knownReasons(this.against.find(({ uuid }) => uuid === target));
    return explain("PUPPETS.reasons", this.translateReasons(reasons));
  }

  override attackLines(): AttackLine[] {
    const { faces = [], total } = this.throws.at(-1) ?? {};
    const line = { target: undefined, faces, total, result: "", harm: 0, note: "" };
    if (this.empty) return [{ ...line, note: localize("PUPPETS.card.empty") }];
    const attackLines = this.targets.map((target) => {
      const hit = isWaiting(this) ? undefined : this.hits.find(({ uuid }) => uuid === target.uuid);
      const { result = "", given } = hit ? hitWords(this, hit) : {};
      const against = this.explainDefence(target.uuid);
      return { ...line, target, result, harm: hit?.wounds ?? 0, note: summaryLine(this.approach, against, given) };
    });
    return attackLines.length > 0 ? attackLines : [line];
  }

  override summary(): string[] {
    const { harm, empty, rows } = this.view();
    return [this.approach, harm || "", ...(empty ? [localize("PUPPETS.card.empty")] : rowLines(rows))];
  }

  override view(): AttackView {
    return {
      roll: this.rollView(),
      rows: hitRows(this, this.hits).map((row) => ({ ...row, against: this.explainDefence(row.uuid) })),
      harm: this.harm !== "physical" && localize(`PUPPETS.harms.${this.harm}`),
      empty: this.empty,
    };
  }
}
