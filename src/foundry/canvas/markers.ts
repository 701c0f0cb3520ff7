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
    const made = await actor.toggleStatusEffect(status, { active, overlay: true });
    // Another tab may have added the marker, or changed the numbers, in the same instant. By now this one has heard.
    const isSecond =
      made instanceof ActiveEffect && made !== actor.effects.find(({ statuses }) => statuses.has(status));
    await (isSecond ? made.delete() : gameOf(actor)?.onMarked?.(actor, status, active));
    if (characterOf(actor)?.markers[status] !== active) updateMarkers(actor);
  }
}

/**
 * A GM can leave between a fighter's last wound and its marker, so whoever takes over adds any that is missing.
 * None is taken away, since the GM may have put it there.
 */
export function markTheFallen(): void {
  if (!game.users.activeGM?.isSelf) return;
  for (const { actor } of game.combats.contents.flatMap(({ turns }) => turns)) {
    if (actor && characterOf(actor)?.isOut && actor.statuses.size === 0) updateMarkers(actor);
  }
}
