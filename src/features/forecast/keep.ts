/** Saves on each foe the numbers that the GM tried out for it in the forecast. */
import { uniq } from "es-toolkit";
import type { Variation } from "../../dice/forecast/game.ts";
import { loadDocument } from "../../foundry/uuid.ts";
import { importAll, originOf, originalOf } from "../fights/index.ts";
import { tune } from "../sheets/index.ts";
import type { Study } from "./study.ts";

/**
 * Saves one kind's numbers, first importing it if it is a compendium's. Resolves to the world's actor, or to nothing if
 * refused.
 */
async function keepOn(
  copies: readonly Actor.Implementation[],
  variation: Variation,
  { forecasting }: Study,
): Promise<Actor.Implementation | undefined> {
  await importAll(copies);
  const [origin] = copies.map(originOf);
  if (!origin) return undefined;
  // Work out every change before writing any, or a token that inherits from its actor would get the bonus twice.
  const actors = uniq([origin, ...copies.filter(({ pack }) => !pack)]);
  const tunings = actors.map((actor) => ({ actor, tuning: forecasting.tuning(actor, variation) }));
  for (const { actor, tuning } of tunings) if (tuning && !(await tune(actor, tuning))) return undefined;
  return origin;
}

/** Saves the varied numbers of every foe. The study keeps only its counts, since the rest is now the foes' own. */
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
