/** Hits, healing and conditions as they land on someone, whichever card they come from. */
import type { Condition } from "../../dice/conditions.ts";
import { type ActorRef, actorFromUuid } from "../../foundry/actor-ref.ts";
import { type ActionCard, isWaiting } from "../../foundry/data/action-card.ts";
import { summaryLine } from "../../foundry/data/card.ts";
import { type Change, type Reader, addTo } from "../../foundry/data/change.ts";
import { conditionLabel, giveCondition } from "../../foundry/data/conditions.ts";
import { booleanField, defineSchema, signedField, stringField } from "../../foundry/data/fields.ts";
import type { ReplayStep } from "../../foundry/data/history.ts";
import { localize, localizeCount } from "../../foundry/i18n.ts";
import { hasGiven, impactOf } from "../../foundry/settlement/impact.ts";
import { type ContestantModel, contestantOf, hitChanges } from "../models/contestant.ts";
import { healthOf, hitsAfterHealing, isFinished } from "../rules/fight.ts";
import { nameOf } from "./stored-contest.ts";

/** All that a card does to one of its targets. */
export interface Blow {
  readonly target: ActorRef;
  /** Below 0 for healing. */
  readonly hits: number;
  readonly gives: readonly Condition[];
}

/** What came of a blow, which a card stores in the order of its blows. It is read only once the replay can no longer tell. */
export const landedSchema = defineSchema(() => ({
  /** The change to the target's hits. */
  dealt: signedField(),
  /** Their health, if that changed it. */
  left: stringField(),
  /** The conditions were given. */
  given: booleanField(),
}));
export type Landed = foundry.data.fields.SchemaField.SourceData<ReturnType<typeof landedSchema>>;

/** For `templates/retra/effects.hbs`. */
export interface EffectView {
  readonly text: string;
  readonly left?: string;
}

export function landBlows(
  card: ActionCard,
  blows: readonly Blow[],
  read: Reader,
): { changes: Change[]; landed: Landed[] } {
  const all = blows.map((blow) => land(card, blow, read));
  return { changes: all.flatMap(({ changes }) => changes), landed: all.map(({ landed }) => landed) };
}

function land(
  card: ActionCard,
  { target: { uuid }, hits, gives }: Blow,
  read: Reader,
): { changes: Change[]; landed: Landed } {
  const target = contestantOf(actorFromUuid(uuid));
  if (!target) return { changes: [], landed: { dealt: 0, left: "", given: false } };
  const {
    body,
    hits: { max },
  } = target;
  const before = Math.min(read(target, "hits.value"), max);
  const after = hits < 0 ? hitsAfterHealing(body, before, -hits) : before + hits;
  const changes = hits > 0 ? hitChanges(target, hits, read) : [];
  if (hits < 0 && healthOf(body, before) !== "dead") changes.push(addTo(target, "hits.value", hits));
  // What lands on someone already finished is recorded, in case the card that finished them is undone.
  const isFinishing = isFinished(body, after) && !isFinished(body, before);
  if (!isFinishing) changes.push(...gives.flatMap((condition) => giveCondition(card, target, condition)));
  return { changes, landed: { ...outcomeOf(target, hits, { before, after, max }), given: !isFinished(body, after) } };
}

/** The hits dealt or healed, and the target's health if that changed it (R30, R31). */
function outcomeOf(target: ContestantModel, hits: number, impact: ReplayStep): Omit<Landed, "given"> {
  const { before, after, max } = impact;
  const [was, now] = [target.vitalityAt(before, max), target.vitalityAt(after, max)];
  return { dealt: hits > 0 ? hits : after - Math.min(before, max), left: was === now ? "" : now };
}

export function effectViews(card: ActionCard, blows: readonly Blow[], landed: readonly Landed[]): EffectView[] {
  if (isWaiting(card)) return [];
  return blows.flatMap(({ target, hits, gives }, index) => {
    const stored = landed[index] ?? { dealt: 0, left: "", given: false };
    const model = contestantOf(actorFromUuid(target.uuid));
    const impact = impactOf(card, model);
    const { dealt, left } = model && impact ? outcomeOf(model, hits, impact) : stored;
    const values = { name: nameOf(target), hits: localizeCount("RETRA.hits", Math.abs(dealt)) };
    const isCounted = card.status === "done" && !card.undone;
    const given = gives
      .filter((each) => (isCounted ? hasGiven(card, target.uuid, each) : stored.given))
      .map((condition) => ({
        text: localize("RETRA.card.gets", { ...values, condition: conditionLabel(condition) }),
      }));
    if (dealt === 0 && given.length > 0) return given;
    const text = localize(`RETRA.card.${dealt > 0 ? "takes" : dealt < 0 ? "heals" : "unchanged"}`, values);
    return [{ text, left: card.status === "done" && left ? localize(`RETRA.health.${left}`) : "" }, ...given];
  });
}

export function effectLines(effects: readonly EffectView[]): string[] {
  return effects.map(({ text, left }) => summaryLine(text, left));
}
