import { type ActorRef, actorFromUuid } from "../../foundry/actor-ref.ts";
import type { AttackOptions } from "../../foundry/api-types.ts";
import type { PlannedAction } from "../../foundry/cards/action.ts";
import { aimOf } from "../../foundry/combat/aim.ts";
import type { ActionContext } from "../../foundry/data/action-card.ts";
import type { CardDataOf } from "../../foundry/data/card.ts";
import { conditionsFrom } from "../../foundry/data/condition-item.ts";
import { feetBetween } from "../../foundry/distance.ts";
import { nameFields } from "../chat/roll-card.ts";
import { type AttackMode, readiedKey } from "../models/attacks.ts";
import { type Defence, defenceOf } from "../models/defence.ts";
import { type FighterModel, fighterOf } from "../models/fighter.ts";
import type { Bonuses } from "../rules/roll.ts";
import type { Price } from "../rules/turn.ts";
import { areAllOut, fighterAction, priceFor } from "./acting.ts";

/** An attack before its dice. The button's odds, the dialog's preview, the roll and a squad's turn all use this one value. */
export interface PlannedAttack {
  readonly fighter: FighterModel;
  readonly mode: AttackMode;
  readonly targets: readonly ActorRef[];
  readonly foes: readonly { readonly foe: FighterModel; readonly defence: Defence | undefined }[];
  readonly bonuses: Bonuses;
  readonly price: Price;
  readonly action: PlannedAction<"attack">;
}

/** An explosive takes every target, and anything else the newest (P33). */
export function planAttack(
  fighter: FighterModel,
  mode: AttackMode,
  { targets: named, modifier = 0, approach = "" }: AttackOptions<FoundryDocuments>,
  context: ActionContext,
): PlannedAttack {
  const { key, harm, skillName, weapon, item } = mode;
  const { read } = context;
  const title = item?.words ?? skillName;
  const targets = aimOf({ named, most: weapon.blast ? Infinity : 1 });
  const aimedAt = targets.flatMap(({ uuid }) => fighterOf(actorFromUuid(uuid)) ?? []);
  const foes = aimedAt.map((foe) => ({ foe, defence: defenceOf(foe, weapon.melee, read) }));
  const feet = weapon.melee && aimedAt[0] ? feetBetween(fighter.parent, aimedAt[0].parent) : undefined;
  const price = priceFor(fighter, { weapon, feet, targetDead: areAllOut(aimedAt, read) }, context);
  const bonuses = { ...mode.bonuses, modifier };

  const system: CardDataOf<"attack"> = {
    targets,
    approach,
    ...nameFields({ skill: skillName, equipment: title }),
    weapon: key,
    harm,
    blast: weapon.blast,
    melee: weapon.melee,
    against: foes.flatMap(({ defence }) => defence ?? []),
    gives: item ? conditionsFrom(item) : [],
    readies: Boolean(price.drawn) && !weapon.blast && readiedKey(fighter) !== key,
  };
  const about = { reach: weapon.melee ? "melee" : "ranged" } as const;
  const action = fighterAction(
    fighter,
    { type: "attack", title, item: item?.parent, about, price, bonuses, system },
    read,
  );
  return { fighter, mode, targets, foes, bonuses, price, action };
}
