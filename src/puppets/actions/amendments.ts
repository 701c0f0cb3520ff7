import { type ActorRef, actorFromUuid } from "../../foundry/actor-ref.ts";
import { amend } from "../../foundry/cards/amend.ts";
import type { ActionCard } from "../../foundry/data/action-card.ts";
import { feetBetween } from "../../foundry/distance.ts";
import { refuse } from "../../foundry/i18n.ts";
import { expected } from "../../foundry/settlement/expected.ts";
import { withoutCard } from "../../foundry/settlement/judge.ts";
import { AttackCard } from "../chat/attack-card.ts";
import { HealCard } from "../chat/heal-card.ts";
import { rollCardOf, withModifiers } from "../chat/roll-card.ts";
import { TaskCard } from "../chat/task-card.ts";
import { attackNamed } from "../models/attacks.ts";
import { type Defence, defenceOf } from "../models/defence.ts";
import { fighterOf } from "../models/fighter.ts";
import { priceOf } from "../rules/turn.ts";
import { areAllOut, roll2d6 } from "./acting.ts";

/** Dumb luck: a second roll on the same card, for nothing (P17). */
export async function retry({ parent }: ActionCard): Promise<void> {
  const card = rollCardOf(parent);
  if (!card?.mayRetry || !parent.isContentVisible) return refuse("PUPPETS.card.noRetry");
  await amend(card, {}, [await roll2d6(withModifiers(card.bonuses, card.modifiers))]);
}

/** A better approach earns a lower difficulty (P16). */
export async function setDifficulty(card: ActionCard, difficulty: number): Promise<void> {
  if (!(card instanceof TaskCard)) return refuse("TP.card.noDifficulty");
  await amend(card, { difficulty });
}

/** Works out again whether the new target is in reach (P29), and what their conditions add (P40). */
export async function retarget(card: ActionCard, targets: readonly ActorRef[]): Promise<void> {
  const fighter = fighterOf(actorFromUuid(card.actor.uuid));
  const mode = fighter && card instanceof AttackCard ? attackNamed(fighter, card.weapon) : undefined;
  const target = actorFromUuid(targets[0]?.uuid ?? "");
  const needsReach = fighter && target && (mode?.weapon.melee || card instanceof HealCard);
  const targetDead =
    card instanceof AttackCard &&
    areAllOut(
      targets.flatMap(({ uuid }) => fighterOf(actorFromUuid(uuid)) ?? []),
      withoutCard(card),
    );
  const reach = needsReach && { feet: feetBetween(fighter.parent, target), reach: fighter.body.reach };
  const { marks } = priceOf({ ...reach, targetDead });
  const fields = {
    targets,
    marks: [...card.marks.filter((mark) => mark !== "outOfReach" && mark !== "targetDead"), ...marks],
  };
  if (!(card instanceof AttackCard)) return amend(card, fields);
  // A target who stays is not counted again, since this very card may have given them a condition.
  const against = targets.flatMap(({ uuid }): Defence | Defence[] => {
    if (card.targets.some((old) => old.uuid === uuid)) return card.against.filter((old) => old.uuid === uuid);
    const foe = fighterOf(actorFromUuid(uuid));
    return (foe && defenceOf(foe, card.melee, expected)) ?? [];
  });
  await amend(card, { ...fields, against });
}
