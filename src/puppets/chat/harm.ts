/** What attacks and hazards have in common: wounds dealt to targets, and the rows that show them. */
import { type ActionCard, isWaiting } from "../../foundry/cards/action-card.ts";
import { actorAt, isSeen } from "../../foundry/cards/party.ts";
import { valueWithout } from "../../foundry/cards/receipts.ts";
import {
  type Flag,
  type Group,
  type List,
  type Text,
  type Whole,
  flag,
  group,
  list,
  text,
  whole,
} from "../../foundry/fields.ts";
import type { Change } from "../../foundry/models/ledger.ts";
import { counted, say } from "../../foundry/text.ts";
import { type FighterModel, fighterOf } from "../models/fighter.ts";
import { type Harm, type Patient, isDead, woundsSuffered } from "../rules/wounds.ts";

/** Neither armor nor margin, which may be secret. */
export type Hit = {
  readonly uuid: string;
  readonly wounds: number;
  readonly immune: boolean;
  readonly killed: boolean;
};

export type HitsField = List<Group<{ uuid: Text; wounds: Whole; immune: Flag; killed: Flag }>>;

export function hitsField(): HitsField {
  return list(group({ uuid: text(), wounds: whole(), immune: flag(), killed: flag() }));
}

/** The targets that still exist. */
export function targetsOf({ targets }: ActionCard): FighterModel[] {
  return [...new Set(targets.map(({ uuid }) => uuid))].flatMap((uuid) => fighterOf(actorAt(uuid)) ?? []);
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
  return card.targets.filter(isSeen).map((party) => {
    const hit = isWaiting(card) ? undefined : hits.find(({ uuid }) => uuid === party.uuid);
    if (!hit) return party;
    const result =
      hit.wounds > 0
        ? counted("PUPPETS.wounds", hit.wounds)
        : say(hit.immune ? "PUPPETS.card.immune" : "PUPPETS.card.miss");
    return { ...party, result, tone: hit.wounds > 0 ? "hit" : "miss", killed: hit.killed && card.status === "done" };
  });
}
