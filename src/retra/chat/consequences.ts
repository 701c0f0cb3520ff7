/** What a contest changes in the world. */
import { actorFromUuid } from "../../foundry/actor-ref.ts";
import type { Verdict } from "../../foundry/data/action-card.ts";
import type { Change } from "../../foundry/data/history.ts";
import { valueWithout } from "../../foundry/settlement/apply.ts";
import { adventurerOf } from "../models/adventurer.ts";
import { type ContestantModel, contestantOf } from "../models/contestant.ts";
import { ObstacleModel } from "../models/obstacle.ts";
import { conditionOf, hitsAfterHealing } from "../rules/fight.ts";
import { isGreaterFoe } from "../rules/homecoming.ts";
import type { ContestCard } from "./contest-card.ts";

export function consequencesOf(card: ContestCard): Verdict {
  const { terms, actor, targets } = card;
  if (card.outcome !== "success") {
    const spell = card.strikes && actorFromUuid(actor.uuid)?.items.get(terms.spell);
    const changes = spell ? [{ uuid: spell.uuid, field: "lost", set: true, cost: true }] : [];
    return { changes, outcome: { dealt: 0, left: "" } };
  }
  // Healing that is cast at nobody heals the caster.
  const target = contestantOf(actorFromUuid(targets[0]?.uuid ?? (terms.hits < 0 ? actor.uuid : "")));
  const outcome = target ? blowTo(target, card) : { dealt: 0, left: "" };
  const hits = target && outcome.dealt ? [{ uuid: target.parent.uuid, field: "hits.value", add: outcome.dealt }] : [];
  const overcome = target instanceof ObstacleModel ? target.hazard : outcome.left === "defeated";
  return { changes: [...hits, ...experienceOf(card, target && overcome ? target.hitDice : 0)], outcome };
}

/** R30, R31 */
function blowTo({ parent, body }: ContestantModel, card: ContestCard): { dealt: number; left: string } {
  const { hits } = card.terms;
  const before = Number(valueWithout(card.parent.id, parent.uuid, "hits.value"));
  const after = hits < 0 ? hitsAfterHealing(body, before, -hits) : before + hits;
  const condition = conditionOf(body, after);
  return { dealt: after - before, left: condition === conditionOf(body, before) ? "" : condition };
}

/** Checks earned (R22), and what the Level check will ask about (R27). An adventure that has ended takes no more. */
function experienceOf(card: ContestCard, defeatedHitDice: number): Change[] {
  const { uuid } = card.actor;
  const adventurer = adventurerOf(actorFromUuid(uuid));
  if (adventurer?.adventures !== card.adventure) return [];
  const changes: Change[] = card.earned.map((id) => ({ uuid, field: `checks.${id}`, add: 1, cost: true }));
  // Noted once, so that later attacks cost no further write.
  if (card.keyAbility && !valueWithout(card.parent.id, uuid, "deeds.classSuccess")) {
    changes.push({ uuid, field: "deeds.classSuccess", set: true, cost: true });
  }
  if (isGreaterFoe(defeatedHitDice, adventurer.level)) changes.push({ uuid, field: "deeds.greaterFoes", add: 1 });
  return changes;
}
