/** What a local does when the Guide has its turn played (P43). */
import type { GameDefinition } from "../../foundry/data/games.ts";
import { combatantOf } from "../../foundry/presence.ts";
import { influencesOn } from "../../foundry/settlement/conditions.ts";
import { attacksOf } from "../models/attacks.ts";
import { fighterOf } from "../models/fighter.ts";
import { profileOf } from "../models/loadout.ts";
import { turnOf } from "../models/turn.ts";
import { bestAttack, guardOf, isAllowed } from "../rules/tactics.ts";
import { attackAction } from "./attack.ts";

export const chooseAttack: GameDefinition["chooseAttack"] = (actor, { actor: target, feet }, { insist, context }) => {
  const [fighter, foe] = [fighterOf(actor), fighterOf(target)];
  if (!fighter || !foe) return undefined;
  const turn = turnOf(combatantOf(actor), fighter.paceBy(context.read), context);
  const attacks = attacksOf(fighter, context.read)
    .filter(({ weapon }) => !weapon.melee || feet <= fighter.body.reach)
    .map((mode) => ({ ...mode, charges: mode.item?.chargesBy(context.read) }));
  const guard = guardOf(profileOf(foe, []).armor, foe.body.immunities, influencesOn(foe, context.read));
  // The Guide's own target is attacked even in vain, though with nothing that runs out.
  const inVain = insist ? attacks.find((each) => each.charges === undefined && isAllowed(each, turn)) : undefined;
  const best = bestAttack(attacks, guard, turn) ?? inVain;
  return best && (() => attackAction(actor, { weapon: best.key, targets: [target] }, context));
};
