/** What a contest's button and its dialog say before the click. */
import { mapValues } from "es-toolkit";
import { sum } from "../../dice/d6.ts";
import { totalOf } from "../../dice/reasons.ts";
import { modifiersOf } from "../../foundry/cards/action.ts";
import { isKnown } from "../../foundry/data/character.ts";
import { localize, oneDecimal, percent } from "../../foundry/i18n.ts";
import { nameOf } from "../chat/stored-contest.ts";
import { actionOdds } from "../rules/action.ts";
import { type Both, contestOdds } from "../rules/contest.ts";
import { misfortuneOdds } from "../rules/misfortune.ts";
import { type Attempt, pairingsOf, riskOf, rollsOnce, tooManyDice } from "./attempt.ts";
import { contestAction } from "./contest-action.ts";

export interface Chances {
  /** Of winning at least one contest. */
  readonly success: string;
  /** Of failing and then being struck. */
  readonly misfortune?: string | undefined;
  readonly detail: string;
}

/** The odds are not shown against a secret opponent, whose numbers they would give away. */
export function chancesOf(attempt: Attempt): Chances {
  const pairings = pairingsOf({ ...attempt, modifiers: modifiersOf(contestAction(attempt)) });
  const isSecret = pairings.some(({ foe }) => foe && !isKnown(foe.parent));
  const hidden = isSecret ? localize("RETRA.contest.secret") : tooManyDice(attempt, pairings);
  if (hidden) return { success: "?", detail: hidden };
  const pools = pairings.map(({ reasons }): Both<number> => [totalOf(reasons[0]), totalOf(reasons[1])]);
  const odds = actionOdds({ pools, rollsOnce: rollsOnce(attempt) });
  const risk = riskOf(attempt);
  const misfortune = risk && percent(odds.failure * misfortuneOdds(risk));
  const each = pools.map((dice, index) => {
    const target = pools.length > 1 && pairings[index]?.target;
    const values = { ...mapValues(contestOdds(dice), percent), own: dice[0], opposing: dice[1] };
    return localize(`RETRA.contest.${target ? "oddsAgainst" : "odds"}`, {
      ...values,
      name: target ? nameOf(target) : "",
    });
  });
  const { hits } = attempt.terms;
  const average = oneDecimal(hits * sum(pools.map((dice) => contestOdds(dice).success)));
  const detail = [
    ...new Set(each),
    pools.length > 1 && localize("RETRA.contest.anySuccess", { success: percent(odds.success) }),
    hits * pools.length > 1 && localize("RETRA.contest.averageHits", { average }),
    misfortune && localize("RETRA.contest.risk", { misfortune }),
  ];
  return { success: percent(odds.success), misfortune, detail: detail.filter(Boolean).join(" ") };
}
