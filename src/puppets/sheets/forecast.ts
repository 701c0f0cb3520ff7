/** Time Puppets' part of the forecast's window. */
import type { Entrant } from "../../dice/forecast/game.ts";
import { totalOf } from "../../dice/reasons.ts";
import type { Forecasting } from "../../features/forecast/index.ts";
import { isFriendly } from "../../foundry/data/character.ts";
import { conditionsFrom } from "../../foundry/data/condition-item.ts";
import { localize } from "../../foundry/i18n.ts";
import { tuningOf } from "../actions/ranks.ts";
import { attacksOf } from "../models/attacks.ts";
import { type FighterModel, fighterOf } from "../models/fighter.ts";
import { hasLuck, profileOf } from "../models/loadout.ts";
import { venue, venueName } from "../models/venue.ts";
import type { ForecastFighter } from "../rules/forecast.ts";
import { numbersOfRank } from "../rules/ranks.ts";
// Inline, because some hosts serve scripts from another origin, and a worker cannot start from there.
// oxlint-disable-next-line import/default -- Vite makes the default export.
import Worker from "../actions/forecast-worker.ts?worker&inline";

function forecastFighter(fighter: FighterModel, entrant: Entrant): ForecastFighter {
  const { parent: actor, body, wounds } = fighter;
  const { armor, initiativeReasons } = profileOf(fighter, []);
  // The weapon is the first reason for an initiative.
  const weapon = initiativeReasons[0]?.amount ?? 0;
  return {
    ...entrant,
    side: body.side,
    friendly: isFriendly(actor),
    armor,
    wounds: { value: wounds.value, max: wounds.max },
    immunities: body.immunities,
    retry: hasLuck(actor),
    initiative: { weapon, modifier: totalOf(initiativeReasons) - weapon },
    attacks: attacksOf(fighter).map((mode, place) => ({
      // A fighter with no weapon starts with their bare hands, which a bonus makes into one.
      fixed: !mode.item && mode.bonuses.skill <= 0 && place > 0,
      weapon: mode.weapon,
      bonuses: { ...mode.bonuses, conditions: [] },
      harm: mode.harm,
      charges: mode.item?.chargesLeft,
      gives: mode.item && conditionsFrom(mode.item),
    })),
  };
}

export const forecasting: Forecasting = {
  Worker,
  teams: ["vacationers", "locals"],
  foeType: "local",
  toughness: { least: 0, most: 99 },
  tactics: ["PUPPETS.forecast.bestAttack", "PUPPETS.forecast.oneInBlast", "PUPPETS.forecast.alwaysRetry"],
  place: () => venueName(venue()),
  isFoe: (actor) => fighterOf(actor)?.body.side === "local" && !isFriendly(actor),
  rank: (id) => ({ name: localize(`PUPPETS.ranks.${id}`), toughness: numbersOfRank(id)?.armor }),
  tunedFields: ["armor", "wounds.max"],
  tuning(actor, variation) {
    const fighter = fighterOf(actor);
    return fighter && tuningOf(fighter, variation);
  },
  read(actor, entrant) {
    const model = fighterOf(actor);
    const fighter = model && forecastFighter(model, entrant);
    return fighter && { fighter, toughness: fighter.armor };
  },
};
