import { reasonsFrom } from "../../dice/conditions.ts";
import { totalOf } from "../../dice/reasons.ts";
import { type ActorRef, actorFromUuid } from "../../foundry/actor-ref.ts";
import type { AttackOptions, RollOptions } from "../../foundry/api-types.ts";
import { ask } from "../../foundry/applications/dialog.ts";
import { numberField, textField } from "../../foundry/applications/form-fields.ts";
import { currentTargets } from "../../foundry/combat/targets.ts";
import type { CardDataOf } from "../../foundry/data/card.ts";
import { isKnown } from "../../foundry/data/character.ts";
import { conditionsGiven } from "../../foundry/data/condition-item.ts";
import { gameOf } from "../../foundry/data/games.ts";
import { feetBetween } from "../../foundry/distance.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { requireOwnSupplies } from "../../foundry/guards.ts";
import { localize, percent, refuse, signed } from "../../foundry/i18n.ts";
import { expectedInfluences } from "../../foundry/settlement/conditions.ts";
import { type AttackMode, attackNamed, readiedKey } from "../models/attacks.ts";
import { type Defence, armorWith, defenceOf, knownReasons } from "../models/defence.ts";
import { type FighterModel, fighterOf } from "../models/fighter.ts";
import { hasLuck } from "../models/loadout.ts";
import { attackOdds } from "../rules/attack.ts";
import { bonusOf } from "../rules/roll.ts";
import type { Price } from "../rules/turn.ts";
import { woundsSuffered } from "../rules/wounds.ts";
import { GAME_ID, acting, postFighterAction, priceFor, targetsFor } from "./acting.ts";

/** An attack before the click. */
export interface Aim {
  readonly targets: ActorRef[];
  readonly against: Defence[];
  readonly price: Price;
  /** The chance to wound, or the bonus where there is no target or its numbers are secret. */
  readonly odds: string;
  readonly detail: string;
}

/** An explosive takes every target, and anything else the newest (P33). */
export function aim(
  fighter: FighterModel,
  { weapon, harm, bonuses }: AttackMode,
  chosen = currentTargets(),
  modifier = 0,
): Aim {
  const targets = weapon.blast ? chosen : chosen.slice(-1);
  const foes = targets.flatMap(({ uuid }) => fighterOf(actorFromUuid(uuid)) ?? []);
  const feet = weapon.melee && foes[0] ? feetBetween(fighter.parent, foes[0].parent) : undefined;
  const targetDead = foes.length > 0 && foes.every(({ isOut }) => isOut);
  const price = priceFor(fighter, { weapon, feet, targetDead });
  const aimedAt = foes.map((foe) => ({ foe, defence: defenceOf(foe, weapon.melee) }));
  const aimed = { targets, price, against: aimedAt.flatMap(({ defence }) => defence ?? []) };
  const bonusWith = (defence: Defence | undefined): string =>
    signed(bonusOf({ ...bonuses, modifier }) + totalOf(knownReasons(defence)));
  if (foes.length === 0 || !foes.every(({ parent }) => isKnown(parent))) {
    const bonus = bonusWith(foes.length === 1 ? aimed.against[0] : undefined);
    return { ...aimed, odds: bonus, detail: localize("PUPPETS.attack.bonus", { bonus }) };
  }
  const [easiest] = aimedAt
    .filter(({ foe }) => woundsSuffered(1, harm, foe.body.immunities) > 0)
    .map(({ foe, defence }) => ({ defence, armor: armorWith(foe, defence), added: totalOf(defence?.reasons ?? []) }))
    .toSorted((a, b) => a.armor - a.added - (b.armor - b.added));
  if (!easiest) return { ...aimed, odds: percent(0), detail: localize("PUPPETS.card.immune") };
  const { defence, armor, added } = easiest;
  const retry = hasLuck(fighter.parent);
  const [miss, one, two, three] = attackOdds({ ...bonuses, modifier: modifier + added, armor, retry });
  const detail = localize("PUPPETS.attack.odds", {
    bonus: bonusWith(defence),
    armor,
    one: percent(one),
    two: percent(two),
    three: percent(three),
  });
  return { ...aimed, odds: percent(1 - miss), detail };
}

export async function attack(
  actor: Actor.Implementation | undefined,
  options: AttackOptions<FoundryDocuments> = {},
): Promise<Posted> {
  const fighter = acting(actor);
  if (!fighter) return undefined;
  const mode = attackNamed(fighter, options.weapon);
  if (!mode) return refuse("PUPPETS.attack.noWeapon", { name: options.weapon ?? "" });
  if (mode.item?.chargesLeft === 0) return refuse("PUPPETS.spent", { name: mode.name });
  if (mode.item?.chargesLeft !== undefined && !requireOwnSupplies(fighter.parent)) return undefined;
  const gives = mode.item ? conditionsGiven(gameOf(fighter.parent), mode.item.gives) : [];
  const chosen = gives && (options.ask ? await askAbout(fighter, mode, options) : options);
  if (!chosen) return undefined;

  const { modifier = 0, approach = "" } = chosen;
  const { targets, against, price } = aim(fighter, mode, targetsFor(options.targets));
  const { key, name, harm, skillName, weapon } = mode;
  const readies = Boolean(price.drawn) && !weapon.blast && readiedKey(fighter) !== key;
  const system: CardDataOf<"attack"> = {
    targets,
    approach,
    names: { skill: skillName, equipment: name },
    weapon: key,
    harm,
    blast: weapon.blast,
    melee: weapon.melee,
    against,
    gives,
    readies,
  };
  return postFighterAction(fighter, {
    type: "attack",
    title: name,
    item: mode.item?.parent,
    about: { reach: weapon.melee ? "melee" : "ranged" },
    price,
    // The conditions may have changed while the dialog was open.
    bonuses: {
      ...mode.bonuses,
      modifier,
      conditions: reasonsFrom(expectedInfluences(fighterOf(fighter.parent) ?? fighter), "attacks"),
    },
    system,
  });
}

async function askAbout(
  fighter: FighterModel,
  mode: AttackMode,
  { modifier = 0, approach, targets }: AttackOptions<FoundryDocuments>,
): Promise<RollOptions | undefined> {
  return ask({
    skin: GAME_ID,
    title: mode.name,
    submit: "PUPPETS.attack.submit",
    fields: {
      modifier: numberField("PUPPETS.fields.modifier", modifier),
      approach: textField("PUPPETS.fields.approach", approach),
    },
    preview: (typed) => aim(fighter, mode, targetsFor(targets), typed.modifier).detail,
  });
}

/** Free, and counts from the next round (P22). */
export async function ready(actor: Actor.Implementation | undefined, weapon: string): Promise<void> {
  const fighter = acting(actor);
  if (!fighter) return;
  const mode = attackNamed(fighter, weapon);
  if (!mode) return refuse("PUPPETS.attack.noWeapon", { name: weapon });
  await actor?.update({ system: { readied: mode.item ? mode.key : "unarmed" } });
}
