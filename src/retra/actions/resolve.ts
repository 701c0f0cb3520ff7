import { replay } from "../../dice/d6.ts";
import { type Reason, totalOf } from "../../dice/reasons.ts";
import type { CardData } from "../../foundry/data/card.ts";
import { facesOf, rollDice } from "../../foundry/documents/post-card.ts";
import type { ContestCard, ContestSchema } from "../chat/contest-card.ts";
import { type Pool, diceOf } from "../chat/pool.ts";
import { AdventurerModel } from "../models/adventurer.ts";
import { type Outcome, contest } from "../rules/contest.ts";
import { checksEarned } from "../rules/improvement.ts";
import { misfortune, misfortunePool, risksMisfortune } from "../rules/misfortune.ts";
import { INTRINSICS } from "../rules/traits.ts";
import { type Attempt, isWilling, reasonsOf, riskOf } from "./attempt.ts";
import { drawMishap } from "./mishaps.ts";

export interface Resolved {
  readonly rolls: Roll[];
  readonly outcome: Outcome;
  /** Fields of the card. */
  readonly fields: CardData<ContestSchema>;
}

/**
 * Rolls a contest: the actor's pool, the opponent's, any misfortune, and then its table.
 * The dice on an `earlier` card stand, and only those that a pool now lacks are rolled.
 */
export async function resolve(attempt: Attempt, earlier?: ContestCard): Promise<Resolved> {
  const { actor, terms, target } = attempt;
  const rolls: Roll[] = [];
  const fill = async (reasons: Reason[], faces: readonly number[] = []): Promise<Pool> => {
    const lacking = totalOf(reasons) - faces.length;
    const roll = lacking > 0 ? await rollDice(`${lacking}d6kh`) : undefined;
    if (roll) rolls.push(roll);
    return { reasons, faces: [...faces, ...facesOf(roll)] };
  };

  const reasons = reasonsOf(attempt);
  const own = await fill(reasons[0], earlier?.own.faces);
  const opposing = await fill(reasons[1], earlier?.opposing.faces);
  const result = contest([totalOf(reasons[0]), totalOf(reasons[1])], replay([own, opposing].flatMap(diceOf)));

  const risk = risksMisfortune(actor.role, result.outcome) ? riskOf(attempt) : undefined;
  const luck = await fill(risk ? misfortunePool(risk).reasons : [], earlier?.misfortune.faces);
  const { strikes = false, threshold = 0 } = risk ? misfortune(risk, replay(luck.faces)) : {};
  const drawn = strikes && !earlier?.mishap ? await drawMishap(terms.activity) : undefined;
  if (drawn) rolls.push(drawn.roll);

  const experience: CardData<ContestSchema> | false = actor instanceof AdventurerModel && {
    earned: checksEarned(result, Object.fromEntries(terms.traits.map((id) => [id, actor.trait(id)]))),
    keyAbility: riskOf(attempt)?.keyAbility,
    ...(!earlier && { held: INTRINSICS.filter((id) => actor.checks[id] > 0), adventure: actor.adventures }),
  };
  const mishap = drawn?.html ?? earlier?.mishap ?? "";
  const targets = target ? [target] : [];
  const fields: CardData<ContestSchema> = {
    terms,
    targets,
    willing: isWilling(attempt),
    own,
    opposing,
    misfortune: luck,
    threshold,
    strikes,
    mishap,
    ...experience,
  };
  return { rolls, outcome: result.outcome, fields };
}
