/** What attacks and hazards have in common: wounds dealt to targets, and the rows that show them. */
import { actorFromUuid, isSeen } from "../../foundry/actor-ref.ts";
import { type ActionCard, isWaiting } from "../../foundry/data/action-card.ts";
import {
  type ArrayField,
  type BooleanField,
  type IntegerField,
  type SchemaField,
  type StringField,
  arrayField,
  booleanField,
  integerField,
  schemaField,
  stringField,
} from "../../foundry/data/fields.ts";
import type { Change } from "../../foundry/data/history.ts";
import { localize, localizeCount } from "../../foundry/i18n.ts";
import { valueWithout } from "../../foundry/settlement/apply.ts";
import { type FighterModel, fighterOf } from "../models/fighter.ts";
import { type Harm, type Patient, isDead, woundsSuffered } from "../rules/wounds.ts";

/** Neither armor nor margin, which may be secret. */
export type Hit = {
  readonly uuid: string;
  readonly wounds: number;
  readonly immune: boolean;
  readonly killed: boolean;
};

export type HitsField = ArrayField<
  SchemaField<{ uuid: StringField; wounds: IntegerField; immune: BooleanField; killed: BooleanField }>
>;

export function hitsField(): HitsField {
  return arrayField(
    schemaField({ uuid: stringField(), wounds: integerField(), immune: booleanField(), killed: booleanField() }),
  );
}

/** The targets that still exist. */
export function targetsOf({ targets }: ActionCard): FighterModel[] {
  return [...new Set(targets.map(({ uuid }) => uuid))].flatMap((uuid) => fighterOf(actorFromUuid(uuid)) ?? []);
}

/** A fighter's health, as it would be without this card. */
export function patientOf({ parent }: ActionCard, fighter: FighterModel): Patient {
  const without = (field: string): unknown => valueWithout(parent.id, fighter.parent.uuid, field);
  return {
    wounds: { value: Number(without("wounds.value")), max: fighter.wounds.max },
    magicFailed: without("magicFailed") === true,
  };
}

export function dealWounds(
  card: ActionCard,
  harm: Harm,
  woundsTo: (target: FighterModel) => number,
): { hits: Hit[]; changes: Change[] } {
  const changes: Change[] = [];
  const hits = targetsOf(card).map((target): Hit => {
    const { uuid } = target.parent;
    const dealt = woundsTo(target);
    const wounds = woundsSuffered(dealt, harm, target.body.immunities);
    const { wounds: before, magicFailed } = patientOf(card, target);
    if (wounds > 0) changes.push({ uuid, field: "wounds.value", add: wounds });
    if (wounds > 0 && magicFailed) changes.push({ uuid, field: "magicFailed", set: false });
    return {
      uuid,
      wounds,
      immune: wounds < dealt,
      killed: !isDead(before) && isDead({ ...before, value: before.value + wounds }),
    };
  });
  return { hits, changes };
}

/** For `templates/puppets/targets.hbs`. */
export function hitRows(card: ActionCard, hits: readonly Hit[]): object[] {
  return card.targets.filter(isSeen).map((ref) => {
    const hit = isWaiting(card) ? undefined : hits.find(({ uuid }) => uuid === ref.uuid);
    if (!hit) return ref;
    const result =
      hit.wounds > 0
        ? localizeCount("PUPPETS.wounds", hit.wounds)
        : localize(hit.immune ? "PUPPETS.card.immune" : "PUPPETS.card.miss");
    return { ...ref, result, tone: hit.wounds > 0 ? "hit" : "miss", killed: hit.killed && card.status === "done" };
  });
}
