/** Sizes a fight that a command asks for with `balance=`. */
import { MAX_FIGHTERS } from "../../dice/forecast/terms.ts";
import { keyIn } from "../../foundry/data/games.ts";
import { whyNoParty } from "../../foundry/data/party.ts";
import { refuse } from "../../foundry/i18n.ts";
import { type Sizer, type Troop, originalOf } from "../fights/index.ts";
import { readAll, standingAmong } from "./entrants.ts";
import { SEED } from "./study.ts";
import { inWorker } from "./workers.ts";

export const sizeFight: Sizer = async (definition, { party, troops, free }, deadliness) => {
  const { forecasting } = await definition.forecast();
  const standing = standingAmong(party, definition);
  if (standing.length === 0) return refuse(whyNoParty(definition.id, "TP.fight.noParty"));
  // Those that will be taken are read as they are, wounds and all.
  const foes = troops.flatMap(({ origin, ready }) => (ready.length > 0 ? ready : origin));
  const readings = await readAll([...standing, ...standingAmong(foes, definition)], forecasting);
  const kindOf = ({ origin }: Troop): string => originalOf(origin);
  const fixed = troops.filter((troop) => !free.includes(troop));
  const balanced = await inWorker(forecasting, {
    task: "balance",
    fighters: readings.map(({ fighter }) => fighter),
    seed: SEED,
    deadliness,
    variations: Object.fromEntries(fixed.map((troop) => [kindOf(troop), { count: troop.count }])),
    only: free.map(kindOf),
  });
  if (!balanced.ok)
    return refuse(balanced.error === "noFoes" ? keyIn(definition, "forecast.noFoes") : "TP.fight.unsized", {
      most: MAX_FIGHTERS,
    });
  if (balanced.why) ui.notifications?.info(keyIn(definition, `forecast.obstacles.${balanced.why}`), { localize: true });
  const counts = balanced.lineups[0]?.counts ?? {};
  return new Map(free.map((troop) => [troop, counts[kindOf(troop)] ?? troop.count]));
};
