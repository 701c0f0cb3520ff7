/** Starts the fight that a forecast shows. */
import { partition, uniq } from "es-toolkit";
import { characterOf } from "../../foundry/data/character.ts";
import { NO_MAP_ID } from "../../foundry/distance.ts";
import { refuse } from "../../foundry/i18n.ts";
import { combatantsOf } from "../../foundry/presence.ts";
import { expected, harmOf } from "../../foundry/settlement/expected.ts";
import { loadDocument } from "../../foundry/uuid.ts";
import { type Fight, type Troop, onHand, originOf, originalOf, startFight } from "../fights/index.ts";
import { standingAmong } from "./entrants.ts";
import { isTuned } from "./keep.ts";
import type { Study } from "./study.ts";

type Fighter = Actor.Implementation;

export interface SetUpOptions {
  readonly map: boolean;
  /** The foes are revealed and round 1 starts. Otherwise the fight waits in the tracker, and its secrets are kept. */
  readonly begins: boolean;
}

/**
 * One kind of foe, for the fight. Those whom the forecast read are taken first. Any other must be unhurt, as the
 * forecast assumed.
 */
function troopOf(read: [Fighter, ...Fighter[]], study: Study, { scene, party }: Pick<Fight, "scene" | "party">): Troop {
  const [first] = read;
  const origin = originOf(first);
  const variation = study.variations[originalOf(first)] ?? {};
  const isUnhurt = (actor: Fighter): boolean => {
    const character = characterOf(actor);
    return character !== undefined && harmOf(character, expected) === 0;
  };
  const spares = onHand(origin, scene, party);
  // A foe that was set up with no map may still have its token on this one.
  const onMap = (actor: Fighter): Fighter =>
    (actor.token?.parent?.id === NO_MAP_ID &&
      !isFighting(actor) &&
      spares.find(({ token }) => token?.name === actor.token?.name)) ||
    actor;
  const named = read.filter((actor) => !actor.pack && (actor.isToken || actor.prototypeToken.actorLink)).map(onMap);
  const ready = uniq([...named, ...spares.filter(isUnhurt)]);
  const tuningOf = isTuned(variation) ? (actor: Fighter) => study.forecasting.tuning(actor, variation) : undefined;
  return { origin, ready, count: variation.count ?? read.length, tuningOf };
}

function isFighting(actor: Fighter): boolean {
  return combatantsOf(actor).some(({ parent }) => parent?.started && parent === game.combat);
}

/** The line-up on show. Undefined, with the cause, if it cannot be set up now. */
async function planOf(study: Study, { map, begins }: SetUpOptions): Promise<Fight | undefined> {
  const { readings, definition, forecasting } = study;
  const found: unknown[] = await Promise.all(readings.map(({ fighter }) => loadDocument(fighter.id)));
  const actors = found.filter((actor) => actor instanceof CONFIG.Actor.documentClass);
  if (standingAmong(actors, definition).length < readings.length) return refuse("TP.forecast.setUp.changed");
  const [foes, party] = partition(actors, (actor) => forecasting.isFoe(actor));
  const scene = (map && canvas.scene) || undefined;
  const troops = [...Map.groupBy(foes, originalOf).values()].flatMap(([first, ...others]) =>
    first ? troopOf([first, ...others], study, { scene, party }) : [],
  );
  if (troops.some(({ ready, count }) => ready.slice(count).some(isFighting)))
    return refuse("TP.forecast.setUp.underWay");
  return { gameId: definition.id, scene, party, troops, secrecy: begins ? "reveal" : "keep", begins, replaces: true };
}

/** Resolves to the Combat, which holds the line-up and, unless it was under way, nobody else. */
export function setUp(study: Study, options: SetUpOptions): Promise<Combat.Implementation | undefined> {
  return startFight(`forecast ${study.definition.id}`, () => planOf(study, options));
}
