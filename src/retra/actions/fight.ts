/** The contests that deal and heal hits. */
import { choosePatient } from "../../foundry/applications/choose-patient.ts";
import { itemNamed, itemsOf } from "../../foundry/data/item.ts";
import type { Posted } from "../../foundry/documents/post-card.ts";
import { localize, normalizeName, refuse } from "../../foundry/i18n.ts";
import { expected } from "../../foundry/settlement/verdict.ts";
import type { ContestantModel } from "../models/contestant.ts";
import { SpellModel } from "../models/spell.ts";
import { WeaponModel } from "../models/weapon.ts";
import { attackTrait, hitsDealt } from "../rules/fight.ts";
import { CASTING_TRAIT, castingOpponent, castingResult } from "../rules/spells.ts";
import { type Somebody, acting } from "./acting.ts";
import { type Attempt, attemptOf } from "./attempt.ts";
import { type ContestOptions, opponentFor, roll } from "./contest.ts";

export const UNARMED = "unarmed";

/** A combat contest that deals 1 hit (R30). With no weapon it is in melee. */
export function strikeWith(
  actor: ContestantModel,
  weapon: WeaponModel | undefined,
  options: ContestOptions = {},
): Attempt {
  const terms = { traits: [attackTrait(weapon?.melee ?? true)], ...options, hits: hitsDealt("success") };
  const title = weapon?.parent.name ?? localize("RETRA.unarmed");
  return attemptOf(actor, title, opponentFor(actor, options), { ...terms, activity: "combat" });
}

/** `weapon` is an item's id or name, or "unarmed". Left out, the first weapon. */
export async function strike(
  actor: Somebody,
  options: ContestOptions & { weapon?: string | undefined } = {},
): Promise<Posted> {
  const contestant = acting(actor);
  if (!contestant) return undefined;
  const { weapon: name } = options;
  const weapons = itemsOf(contestant.parent, WeaponModel);
  const weapon = name ? itemNamed(weapons, name) : weapons[0];
  if (name && !weapon && normalizeName(name) !== UNARMED) return refuse("RETRA.contest.noItem", { name });
  return roll(strikeWith(contestant, weapon, options), options);
}

/** A magic contest against the target, or against the spell's level (R31). */
export function castOf(actor: ContestantModel, spell: SpellModel, options: ContestOptions = {}): Attempt {
  const { id, name } = spell.parent;
  const { hits } = castingResult(spell, "success", false);
  const terms = { traits: [CASTING_TRAIT], hitDice: castingOpponent(spell).hitDice, ...options, hits, spell: id ?? "" };
  return attemptOf(actor, name, opponentFor(actor, options), { ...terms, activity: "magic" });
}

/** `spell` is an item's id or name. */
export async function cast(
  actor: Somebody,
  options: ContestOptions & { spell?: string | undefined } = {},
): Promise<Posted> {
  const contestant = acting(actor);
  if (!contestant) return undefined;
  const { spell: name } = options;
  if (!name) return refuse("RETRA.contest.noSpell");
  const spell = itemNamed(itemsOf(contestant.parent, SpellModel), name);
  if (!spell) return refuse("RETRA.contest.noItem", { name });
  if (expected(spell, "lost")) return refuse("RETRA.contest.lost", { name: spell.parent.name });
  const planned = castOf(contestant, spell, options);
  if (spell.effect !== "heals" || options.target || !planned.target) return roll(planned, options);
  const target = await choosePatient(contestant.parent, planned.target);
  return target && roll(castOf(contestant, spell, { ...options, target }), { ...options, target });
}
