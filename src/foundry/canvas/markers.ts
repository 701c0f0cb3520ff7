import { gameOf } from "../games.ts";
import { characterOf } from "../models/character.ts";

/** One at a time, so that two quick changes cannot both add a marker. */
let marking: Promise<void> = Promise.resolve();

/** Brings an actor's status markers, such as "dead", into line with its numbers. */
export function updateMarkers(actor: Actor.Implementation): void {
  marking = marking.then(() => mark(actor)).catch((error: unknown) => console.error(error));
}

async function mark(actor: Actor.Implementation): Promise<void> {
  for (const [status, active] of Object.entries(characterOf(actor)?.markers ?? {})) {
    if (actor.statuses.has(status) === active || !foundry.utils.fromUuidSync(actor.uuid)) continue;
    await actor.toggleStatusEffect(status, { active, overlay: true });
    await gameOf(actor)?.onMarked?.(actor, status, active);
  }
}
