/** One contest on a card that may hold many: one of a weapon's attacks (R33), or one target of a spell (R34). */
import type { Effects } from "../../dice/conditions.ts";
import { replay } from "../../dice/d6.ts";
import { type ActorRef, actorFromUuid, isSeen } from "../../foundry/actor-ref.ts";
import { isKnown } from "../../foundry/data/character.ts";
import {
  type ArrayField,
  type ObjectField,
  type SchemaField,
  type StringField,
  arrayField,
  booleanField,
  defineSchema,
  objectField,
  schemaField,
  stringField,
} from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { type Contest, contest } from "../rules/contest.ts";
import { type Pool, diceOf, poolField } from "./pool.ts";

export function influencesField(): ArrayField<
  SchemaField<{ name: StringField; source: StringField; effects: ObjectField<Effects> }>
> {
  return arrayField(schemaField({ name: stringField(), source: stringField(), effects: objectField<Effects>() }));
}

export const storedContestSchema = defineSchema(() => ({
  /** The UUID of one of the card's targets. Blank where the opponent is only so many HD. */
  target: stringField(),
  /** The target did not resist, so the opposing pool is the spell's own (R31). */
  willing: booleanField(),
  own: poolField(),
  opposing: poolField(),
  /** The target's conditions before this card changed them, and the ids of those that their roll used up. */
  influences: influencesField(),
  used: arrayField(stringField()),
}));
export type StoredContest = foundry.data.fields.SchemaField.SourceData<ReturnType<typeof storedContestSchema>>;

/** Nothing comes of one that has lost its dice. */
export function resultOf(stored: StoredContest): Pick<Contest, "outcome" | "best"> {
  const [own, opposing] = [diceOf(stored.own), diceOf(stored.opposing)];
  if (own.length === 0 || opposing.length === 0) return { outcome: "standoff", best: [0, 0] };
  return contest([own.length, opposing.length], replay([...own, ...opposing]));
}

export function isWon(stored: StoredContest): boolean {
  return resultOf(stored).outcome === "success";
}

/** As this user may know them. */
export function nameOf(target: ActorRef): string {
  return isSeen(target) ? target.name : localize("RETRA.card.unseen");
}

/**
 * A pool as this user may know it, by the UUIDs of whoever rolled it and of their opponent. Everyone knows what a standard
 * condition does, and which weapon was used, but not what else gives a secret foe dice. A card of format 1 or 2 does not say which reasons those are, so all that it names is secret.
 */
export function withoutSecrets(pool: Pool, roller: string, opponent: string): Pool {
  const reasons = pool.reasons.map((reason) => {
    const isOpen = reason.id === "module" || reason.label === "" || reason.source !== "";
    const holder = isOpen ? undefined : actorFromUuid(reason.id === "opponent" ? opponent : roller);
    return isOpen || (holder ? isKnown(holder) : game.user.isGM) ? reason : { ...reason, id: "extra", label: "" };
  });
  return { ...pool, reasons };
}
