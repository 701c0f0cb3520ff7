/** Keeps on each foe the numbers that were tried out for it. */
import { uniq } from "es-toolkit";
import type { Variation } from "../../dice/forecast/game.ts";
import { loadDocument } from "../../foundry/uuid.ts";
import { importAll, originOf, originalOf } from "../fights/index.ts";
import { tune } from "../sheets/index.ts";
import type { Study } from "./study.ts";

/** Resolves to the world's actor, which a compendium's is imported to become, or to nothing if the change was refused. */
async function keepOn(
  copies: readonly Actor.Implementation[],
  variation: Variation,
  { forecasting }: Study,
): Promise<Actor.Implementation | undefined> {
  await importAll(copies);
  const [origin] = copies.map(originOf);
  if (!origin) return undefined;
  // All are worked out first, or a token that follows its actor would get the bonus twice.
  const actors = uniq([origin, ...copies.filter(({ pack }) => !pack)]);
  const tunings = actors.map((actor) => ({ actor, tuning: forecasting.tuning(actor, variation) }));
  for (const { actor, tuning } of tunings) if (tuning && !(await tune(actor, tuning))) return undefined;
  return origin;
}

/** The study goes on with the same number of each foe. */
export async function keepNumbers(study: Study): Promise<void> {
  const foes = study.readings.filter(({ isFoe }) => isFoe);
  const found: unknown[] = await Promise.all(foes.map(({ fighter }) => loadDocument(fighter.id)));
  const actors = found.filter((actor) => actor instanceof CONFIG.Actor.documentClass);
  for (const [kind, copies] of Map.groupBy(actors, originalOf)) {
    const { [kind]: variation, ...others } = study.variations;
    const origin = variation && isTuned(variation) && (await keepOn(copies, variation, study));
    if (!origin) continue;
    study.variations = { ...others, [originalOf(origin)]: { count: variation.count } };
    study.added = study.added.map((actor) => (originalOf(actor) === kind && actor.pack ? origin : actor));
  }
}

export function isTuned({ rank, bonus, toughness }: Variation): boolean {
  return rank !== undefined || Boolean(bonus) || toughness !== undefined;
}
