import { characterOf } from "../data/character.ts";
import { gameOf } from "../data/games.ts";
import { isLeader } from "./leader.ts";

/** One at a time, so that two quick changes cannot both add a marker. */
let marking: Promise<void> = Promise.resolve();

/**
 * Brings an actor's status markers, such as "dead", into line with its numbers, and lets its game follow that up.
 * `resumed` work was begun by another tab, which may have set the marker and got no further.
 */
export function updateMarkers(actor: Actor.Implementation, resumed = false): void {
  marking = marking.then(() => mark(actor, resumed)).catch((error: unknown) => console.error(error));
}

export async function markersDone(): Promise<void> {
  await marking;
}

async function mark(actor: Actor.Implementation, resumed: boolean): Promise<void> {
  const exists = (): boolean => Boolean(foundry.utils.fromUuidSync(actor.uuid));
  let followUp = resumed;
  for (const [status, active] of Object.entries(characterOf(actor)?.markers ?? {})) {
    if (actor.statuses.has(status) === active || !exists()) continue;
    const made = await actor.toggleStatusEffect(status, { active, overlay: true });
    // Another tab may have added the marker, or changed the numbers, in the same instant. By now this one has heard.
    const isSecond =
      made instanceof ActiveEffect && made !== actor.effects.find(({ statuses }) => statuses.has(status));
    if (isSecond) await made.delete();
    else followUp = true;
    if (characterOf(actor)?.markers[status] !== active) updateMarkers(actor);
  }
  if (followUp && exists()) await gameOf(actor)?.onVitals?.(actor, game.user.id);
}

/**
 * Whoever takes over as GM catches up on falls and recoveries that nobody followed up.
 * No marker is taken away, since a GM may have put it there.
 */
export function catchUpOnFighters(): void {
  if (!isLeader()) return;
  for (const { actor } of game.combats.contents.flatMap(({ turns }) => turns)) {
    if (!actor) continue;
    if (!characterOf(actor)?.isOut) void gameOf(actor)?.onVitals?.(actor);
    else if (actor.statuses.size === 0) updateMarkers(actor);
  }
}
