/** What a creature does when the referee has its turn played (R35). */

import { sum } from "../../dice/d6.ts";
import { totalOf } from "../../dice/reasons.ts";
import { FEET_PER_SQUARE } from "../../dice/squares.ts";
import type { GroupAttack } from "../../features/squads/index.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { requireKnownGift } from "../../foundry/data/condition-item.ts";
import type { GameDefinition } from "../../foundry/data/games.ts";
import { itemsOf } from "../../foundry/data/item.ts";
import { expectedConditions } from "../../foundry/settlement/conditions.ts";
import { expected } from "../../foundry/settlement/expected.ts";
import { contestantOf } from "../models/contestant.ts";
import { SpellModel } from "../models/spell.ts";
import { WeaponModel } from "../models/weapon.ts";
import { isInRange } from "../rules/action.ts";
import { type AttackOption, bestAttack } from "../rules/tactics.ts";
import { type Attempt, pairingsOf } from "./attempt.ts";
import { roll } from "./contest.ts";
import { castOf, strike, strikeWith } from "./fight.ts";

/** Its usual attack, for the tool that makes one with each selected creature. */
export function strikeOnce(
  actor: Actor.Implementation,
  { weapon, targets, modifier, ask }: GroupAttack,
): Promise<Posted> {
  return strike(actor, { weapon, target: targets?.at(-1), extra: modifier, ask });
}

/** A weapon reaches as far as its range, or in melee as its length and at least the next square. */
function reachOf({ melee, feet, range }: WeaponModel): number {
  return melee ? Math.max(FEET_PER_SQUARE, feet) : range;
}

export const chooseAttack: GameDefinition["chooseAttack"] = (actor, { actor: target, feet }, { others }) => {
  const [creature, foe] = [contestantOf(actor), contestantOf(target)];
  if (!creature || !foe) return undefined;
  const weapons = itemsOf(actor, WeaponModel);
  const withWeapon = (weapon: WeaponModel | undefined): Option[] => {
    if (!isInRange(weapon ? reachOf(weapon) : FEET_PER_SQUARE, feet)) return [];
    const attempt = strikeWith(creature, weapon, { target });
    const charges = weapon?.ammunition ? sum(weapon.stacks.map((stack) => expected(stack, "quantity"))) : undefined;
    // It makes no more shots than it has ammunition for.
    const attacks = Math.min(attempt.means.attacks, charges ?? Infinity);
    return [optionOf({ ...attempt, means: { ...attempt.means, attacks: Math.max(1, attacks) } }, weapon, charges)];
  };
  const withSpell = (spell: SpellModel): Option[] => {
    if (spell.effect === "heals" || expected(spell, "lost") || !isInRange(spell.range, feet)) return [];
    const more = others.filter((other) => other.actor !== target && isInRange(spell.range, other.feet));
    const targets = [target, ...more.map((other) => other.actor)].slice(0, spell.targets);
    return [optionOf(castOf(creature, spell, { targets }), spell)];
  };
  const options = [
    ...weapons.flatMap(withWeapon),
    ...itemsOf(actor, SpellModel).flatMap(withSpell),
    ...(weapons.some(({ melee }) => melee) ? [] : withWeapon(undefined)),
  ];
  const best = bestAttack(options, {
    poolsOf: ({ attempt }) => {
      const [own = [], theirs = []] =
        pairingsOf({ ...attempt, targets: attempt.targets.slice(0, 1) })[0]?.reasons ?? [];
      return [totalOf(own), totalOf(theirs)];
    },
    conditions: expectedConditions(foe),
    foes: others.length,
  });
  return best && (async () => (!best.item || requireKnownGift(best.item) ? roll(best.attempt, {}) : undefined));
};

interface Option extends AttackOption {
  readonly attempt: Attempt;
  readonly item: WeaponModel | SpellModel | undefined;
}

function optionOf(attempt: Attempt, item: Option["item"], charges?: number): Option {
  const { terms, means, targets } = attempt;
  return {
    attempt,
    item,
    charges,
    hits: terms.hits,
    gives: means.gives,
    attacks: means.attacks,
    targets: targets.length,
  };
}
