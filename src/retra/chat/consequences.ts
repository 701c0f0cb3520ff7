/** What a contest changes in the world. */
import { actorFromUuid } from "../../foundry/actor-ref.ts";
import type { Verdict } from "../../foundry/data/action-card.ts";
import { type Change, type Reader, addTo, asCost, setTo } from "../../foundry/data/change.ts";
import type { Landing } from "../../foundry/settlement/plan.ts";
import { adventurerOf } from "../models/adventurer.ts";
import { ContestantModel, contestantOf } from "../models/contestant.ts";
import { SpellModel } from "../models/spell.ts";
import { conditionOf, hitsAfterHealing } from "../rules/fight.ts";
import { ContestCard, type ContestSchema } from "./contest-card.ts";
import { greaterFoeChanges } from "./greater-foes.ts";

export function consequencesOf(card: ContestCard, read: Reader): Verdict<ContestSchema> {
  const { terms, actor } = card;
  if (card.outcome !== "success") {
    const spell = card.strikes && actorFromUuid(actor.uuid)?.items.get(terms.spell)?.system;
    return {
      changes: spell instanceof SpellModel ? [asCost(setTo(spell, "lost", true))] : [],
      outcome: { dealt: 0, left: "" },
    };
  }
  const target = affectedBy(card);
  if (!target) return { changes: experienceOf(card, undefined, read), outcome: { dealt: 0, left: "" } };
  const { body, hits } = target;
  const before = Math.min(read(target, "hits.value"), hits.max);
  const after = terms.hits < 0 ? hitsAfterHealing(body, before, -terms.hits) : before + terms.hits;
  const isPastHealing = terms.hits < 0 && conditionOf(body, before) === "dead";
  const blow = terms.hits === 0 || isPastHealing ? [] : [addTo(target, "hits.value", terms.hits)];
  const outcome = outcomeOf(card, target, { before, after, max: hits.max });
  return { changes: [...blow, ...experienceOf(card, target, read)], outcome };
}

/** Healing that is cast at nobody heals the caster. */
export function affectedBy({ targets, terms, actor }: ContestCard): ContestantModel | undefined {
  return contestantOf(actorFromUuid(targets[0]?.uuid ?? (terms.hits < 0 ? actor.uuid : "")));
}

/** The hits dealt or healed, and the target's condition if that changed it (R30, R31). */
export function outcomeOf(
  { terms }: ContestCard,
  target: ContestantModel,
  { before, after, max }: Landing,
): { dealt: number; left: string } {
  // The body that held `max` hits, which is what the target had when the card landed.
  const body = { ...target.body, hitDice: target.hitDice + max - target.hits.max };
  const condition = conditionOf(body, after);
  return {
    dealt: terms.hits > 0 ? terms.hits : after - Math.min(before, max),
    left: condition === conditionOf(body, before) ? "" : condition,
  };
}

/** Checks earned (R22), and what the Level check will ask about (R27). An adventure that has ended takes no more. */
function experienceOf(card: ContestCard, target: ContestantModel | undefined, read: Reader): Change[] {
  const adventurer = adventurerOf(actorFromUuid(card.actor.uuid));
  if (!adventurer || read(adventurer, "adventures") !== card.adventure) return [];
  const changes = card.earned.map((id) => asCost(addTo(adventurer, `checks.${id}`, 1)));
  if (card.keyAbility) changes.push(asCost(setTo(adventurer, "deeds.classSuccess", true)));
  return target ? [...changes, ...greaterFoeChanges(card, adventurer, target)] : changes;
}
