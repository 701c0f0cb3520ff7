/** What an attack's button and its dialog say before the click. */
import { totalOf } from "../../dice/reasons.ts";
import { modifiersOf } from "../../foundry/cards/action.ts";
import { isKnown } from "../../foundry/data/character.ts";
import { localize, percent, signed } from "../../foundry/i18n.ts";
import { withModifiers } from "../chat/roll-card.ts";
import { type Defence, armorWith, knownReasons } from "../models/defence.ts";
import { hasLuck } from "../models/loadout.ts";
import { attackOdds } from "../rules/attack.ts";
import { bonusOf } from "../rules/roll.ts";
import { woundsSuffered } from "../rules/wounds.ts";
import type { PlannedAttack } from "./plan-attack.ts";

export interface Odds {
  /** The chance to wound, or the bonus where there is no target or its numbers are secret. */
  readonly odds: string;
  readonly detail: string;
}

/** Of several targets in a blast, the odds are those against the easiest to wound. */
export function oddsOf({ fighter, mode, foes, bonuses: own, action }: PlannedAttack): Odds {
  const bonuses = withModifiers(own, modifiersOf(action));
  const bonusWith = (defence: Defence | undefined): string => signed(bonusOf(bonuses) + totalOf(knownReasons(defence)));
  if (foes.length === 0 || !foes.every(({ foe }) => isKnown(foe.parent))) {
    const bonus = bonusWith(foes.length === 1 ? foes[0]?.defence : undefined);
    return { odds: bonus, detail: localize("PUPPETS.attack.bonus", { bonus }) };
  }

  const [easiest] = foes
    .filter(({ foe }) => woundsSuffered(1, mode.harm, foe.body.immunities) > 0)
    .map(({ foe, defence }) => ({ defence, armor: armorWith(foe, defence), added: totalOf(defence?.reasons ?? []) }))
    .toSorted((a, b) => a.armor - a.added - (b.armor - b.added));
  if (!easiest) return { odds: percent(0), detail: localize("PUPPETS.card.immune") };
  const { defence, armor, added } = easiest;
  const [miss, one, two, three] = attackOdds({ ...bonuses, armor: armor - added, retry: hasLuck(fighter.parent) });
  const chances = { one: percent(one), two: percent(two), three: percent(three) };
  return {
    odds: percent(1 - miss),
    detail: localize("PUPPETS.attack.odds", { bonus: bonusWith(defence), armor, ...chances }),
  };
}
