import { type Party, actorAt } from "../../foundry/cards/party.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { actingActors, feetBetween } from "../../foundry/fights/presence.ts";
import { currentTargets } from "../../foundry/fights/targets.ts";
import { areActors } from "../../foundry/guards.ts";
import { isKnown } from "../../foundry/models/character.ts";
import { ask } from "../../foundry/sheets/dialog.ts";
import { numberField, textField } from "../../foundry/sheets/form-fields.ts";
import { percent, refuse, say, signed } from "../../foundry/text.ts";
import { type Arm, armNamed, readiedKey } from "../models/arms.ts";
import { type FighterModel, fighterOf } from "../models/fighter.ts";
import { hasLuck, profileOf } from "../models/loadout.ts";
import { attackOdds } from "../rules/attack.ts";
import { bonusOf } from "../rules/roll.ts";
import type { Price } from "../rules/turn.ts";
import { woundsSuffered } from "../rules/wounds.ts";
import { type RollOptions, SKIN, acting, postDeed, priceFor, targetsFor } from "./acting.ts";

export interface AttackOptions extends RollOptions {
  /** An item's id or name, "unarmed", "energyMagic" or "forceMagic". Left out, the readied weapon. */
  readonly weapon?: string | undefined;
  readonly targets?: readonly Actor.Implementation[];
}

/** An attack before the click. */
export interface Aim {
  readonly targets: Party[];
  readonly price: Price;
  /** The chance to wound, or the bonus where there is no target or its numbers are secret. */
  readonly odds: string;
  readonly detail: string;
}

/** An explosive takes every target, and anything else the newest (P33). */
export function aim(
  fighter: FighterModel,
  { weapon, harm, bonuses }: Arm,
  chosen = currentTargets(),
  modifier = 0,
): Aim {
  const targets = weapon.blast ? chosen : chosen.slice(-1);
  const foes = targets.flatMap(({ uuid }) => fighterOf(actorAt(uuid)) ?? []);
  const feet = weapon.melee && foes[0] ? feetBetween(fighter.parent, foes[0].parent) : undefined;
  const price = priceFor(fighter, { weapon, feet });
  const bonus = signed(bonusOf({ ...bonuses, modifier }));
  if (foes.length === 0 || !foes.every(({ parent }) => isKnown(parent))) {
    return { targets, price, odds: bonus, detail: say("PUPPETS.attack.bonus", { bonus }) };
  }
  const armors = foes
    .filter(({ body }) => woundsSuffered(1, harm, body.immunities) > 0)
    .map((foe) => profileOf(foe).armor);
  if (armors.length === 0) return { targets, price, odds: percent(0), detail: say("PUPPETS.card.immune") };
  const armor = Math.min(...armors);
  const [miss, one, two, three] = attackOdds({ ...bonuses, modifier, armor, retry: hasLuck(fighter.parent) });
  const detail = say("PUPPETS.attack.odds", {
    bonus,
    armor,
    one: percent(one),
    two: percent(two),
    three: percent(three),
  });
  return { targets, price, odds: percent(1 - miss), detail };
}

export async function attack(actor: Actor.Implementation | undefined, options: AttackOptions = {}): Promise<Posted> {
  const fighter = acting(actor);
  if (!fighter || !areActors(options.targets)) return undefined;
  const arm = armNamed(fighter, options.weapon);
  if (!arm) return refuse("PUPPETS.attack.noWeapon", { name: options.weapon ?? "" });
  if (arm.item?.chargesLeft === 0) return refuse("PUPPETS.spent", { name: arm.name });
  const chosen = options.ask ? await askAbout(fighter, arm, options) : options;
  if (!chosen) return undefined;

  const { modifier = 0, approach = "" } = chosen;
  const { targets, price } = aim(fighter, arm, targetsFor(options.targets));
  const { key, name, harm, skillName, weapon } = arm;
  const readies = Boolean(price.drawn) && !weapon.blast && readiedKey(fighter) !== key;
  const system = {
    targets,
    approach,
    names: { skill: skillName, equipment: name },
    weapon: key,
    harm,
    blast: weapon.blast,
    readies,
  };
  return postDeed(fighter, { type: "attack", title: name, price, bonuses: { ...arm.bonuses, modifier }, system });
}

async function askAbout(
  fighter: FighterModel,
  arm: Arm,
  { modifier = 0, approach, targets }: AttackOptions,
): Promise<RollOptions | undefined> {
  const answers = await ask({
    skin: SKIN,
    title: arm.name,
    submit: "PUPPETS.attack.submit",
    fields: [
      numberField("modifier", "PUPPETS.fields.modifier", modifier),
      textField("approach", "PUPPETS.fields.approach", approach),
    ],
    preview: (typed) => aim(fighter, arm, targetsFor(targets), Number(typed.modifier)).detail,
  });
  return answers && { modifier: Number(answers.modifier), approach: String(answers.approach) };
}

/** Each of the selected locals that lives attacks the target with its readied weapon. */
export async function attackWithAll(actors = actingActors(), options: AttackOptions = {}): Promise<Posted[]> {
  if (!areActors(actors) || !areActors(options.targets)) return [];
  const target = targetsFor(options.targets).at(-1)?.uuid;
  const locals = actors.filter((actor) => actor.type === "local" && !fighterOf(actor)?.isOut && actor.uuid !== target);
  if (locals.length === 0) refuse("PUPPETS.attack.noLocals");
  const posted: Posted[] = [];
  for (const local of locals) posted.push(await attack(local, options));
  return posted;
}

/** Free, and counts from the next round (P22). */
export async function ready(actor: Actor.Implementation | undefined, weapon: string): Promise<void> {
  const fighter = acting(actor);
  const arm = fighter && (armNamed(fighter, weapon) ?? refuse("PUPPETS.attack.noWeapon", { name: weapon }));
  if (arm) await actor?.update({ system: { readied: arm.item ? arm.key : "unarmed" } });
}
