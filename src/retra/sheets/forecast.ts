/** Retra's part of the forecast's window. */
import { sum } from "../../dice/d6.ts";
import type { Entrant, Variation } from "../../dice/forecast/game.ts";
import type { Forecasting } from "../../features/forecast/index.ts";
import { ADDED_WEAPON, type Tuning, sourceWith } from "../../features/sheets/index.ts";
import { isFriendly } from "../../foundry/data/character.ts";
import { itemsOf } from "../../foundry/data/item.ts";
import { localize, normalizeName } from "../../foundry/i18n.ts";
import type { Attempt } from "../actions/attempt.ts";
import { castOf, strikeWith } from "../actions/fight.ts";
import { adventurerOf } from "../models/adventurer.ts";
import { type ContestantModel, MAX_HIT_DICE, contestantOf } from "../models/contestant.ts";
import { GearModel } from "../models/gear.ts";
import { SpellModel } from "../models/spell.ts";
import { WeaponModel } from "../models/weapon.ts";
import { ABILITIES } from "../rules/classes.ts";
import { attackTrait } from "../rules/fight.ts";
import type { ForecastAttack, ForecastFighter } from "../rules/forecast.ts";
import { aidsIn } from "../rules/gear.ts";
import { CASTING_TRAIT } from "../rules/spells.ts";
// Inline, because some hosts serve scripts from another origin, and a worker cannot start from there.
// oxlint-disable-next-line import/default -- Vite makes the default export.
import Worker from "../actions/forecast-worker.ts?worker&inline";

/** From the same attempt as a click would make. */
function attackOf({ actor, title, terms: { activity, hits, spell }, means, weapon }: Attempt): ForecastAttack {
  const { reach, dice, attacks, maxTargets, gives } = means;
  const trait = spell ? CASTING_TRAIT : attackTrait(reach === "melee");
  const influences = [{ name: title, effects: { dice } }, ...aidsIn(itemsOf(actor.parent, GearModel), activity, trait)];
  const attack = { activity, reach, trait, influences, hits, gives, attacks, targets: spell ? maxTargets : 1 };
  if (!weapon?.ammunition) return attack;
  return {
    ...attack,
    ammunition: normalizeName(weapon.ammunition),
    charges: sum(weapon.stacks.map(({ quantity }) => quantity)),
  };
}

function forecastFighter(contestant: ContestantModel, entrant: Entrant): ForecastFighter {
  const { parent: actor, body, hits } = contestant;
  const adventurer = adventurerOf(actor);
  const aim = { targets: [] };
  const spells = itemsOf(actor, SpellModel).filter(({ effect, lost }) => effect !== "heals" && !lost);
  const attempts = [
    ...itemsOf(actor, WeaponModel).map((weapon) => strikeWith(contestant, weapon, aim)),
    ...spells.map((spell) => castOf(contestant, spell, aim)),
    strikeWith(contestant, undefined, aim),
  ];
  const isArmed = attempts.some(({ weapon }) => weapon);
  const compared = ["mighty", "quick", CASTING_TRAIT] as const;
  return {
    ...entrant,
    ...body,
    hits: hits.value,
    friendly: isFriendly(actor),
    level: adventurer?.level,
    classId: adventurer?.classId,
    training: ABILITIES.filter((ability) => adventurer?.training[ability]),
    traits: Object.fromEntries(compared.map((id) => [id, { ...contestant.trait(id) }])),
    attacks: attempts.map((attempt) => ({
      ...attackOf(attempt),
      fixed: !attempt.weapon && (isArmed || Boolean(attempt.terms.spell)),
    })),
  };
}

/** Extra dice go on each weapon, and a creature with none gets one for its bare hands. A spell has no place for them. */
function tuningOf(contestant: ContestantModel, { bonus = 0, toughness = contestant.hitDice }: Variation): Tuning {
  const weapons = itemsOf(contestant.parent, WeaponModel);
  const bare = { _id: ADDED_WEAPON, type: "weapon" as const, name: localize("RETRA.unarmed"), system: { dice: bonus } };
  const items = weapons.map(({ parent, _source }) => sourceWith(parent, { dice: _source.dice + bonus }));
  const gain = toughness - contestant.hitDice;
  return {
    system: { hitDice: contestant._source.hitDice + gain },
    items: bonus === 0 ? [] : items.length > 0 ? items : [bare],
    capacity: contestant.hits.max + gain,
  };
}

export const forecasting: Forecasting = {
  Worker,
  teams: ["adventurers", "creatures"],
  foeType: "creature",
  toughness: { least: 1, most: MAX_HIT_DICE },
  tactics: [
    "RETRA.forecast.bestAttack",
    "RETRA.forecast.oneByOne",
    "RETRA.forecast.misfortunes",
    "RETRA.forecast.downed",
  ],
  isFoe: (actor) => !isFriendly(actor),
  tunedFields: ["hitDice"],
  tuning(actor, variation) {
    const contestant = contestantOf(actor);
    return contestant && tuningOf(contestant, variation);
  },
  read(actor, entrant) {
    const contestant = contestantOf(actor);
    return contestant && { fighter: forecastFighter(contestant, entrant), toughness: contestant.hitDice };
  },
};
