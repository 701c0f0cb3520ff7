/** Status markers, such as "dead", follow an actor's numbers. The tab that changed the numbers sets them. */
import { actorFromUuid } from "../actor-ref.ts";
import { characterOf } from "../data/character.ts";
import { gameOf } from "../data/games.ts";
import type { FieldState } from "./plan.ts";

/** By the actor's UUID. One job at a time, so that two quick changes cannot both add a marker. */
const semaphores = new Map<string, foundry.utils.Semaphore>();

export async function updateMarkers(actor: Actor.Implementation): Promise<void> {
  const semaphore = semaphores.get(actor.uuid) ?? new foundry.utils.Semaphore(1);
  semaphores.set(actor.uuid, semaphore);
  await semaphore.add(() => mark(actor.uuid).catch((error: unknown) => console.error(error)));
}

/** The same for a field that a card has reached, if it is an actor's harm. */
export async function followField({ uuid, field }: FieldState): Promise<void> {
  const actor = actorFromUuid(uuid);
  if (actor && field === characterOf(actor)?.harmField) await updateMarkers(actor);
}

/** The markers that are on but should be off, or the other way round. None for an actor that has been deleted. */
function wrongMarkers(uuid: string): [status: string, active: boolean][] {
  const actor = actorFromUuid(uuid);
  return Object.entries(characterOf(actor)?.markers ?? {}).filter(
    ([status, active]) => actor?.statuses.has(status) !== active,
  );
}

/** A fall is followed up before its marker is set, so a missing marker tells the next GM that there is work left. */
async function mark(uuid: string): Promise<void> {
  const followUp = async (fell: boolean): Promise<void> => {
    const actor = actorFromUuid(uuid);
    if (actor) await gameOf(actor)?.onVitals?.(actor, { fell, userId: game.user.id });
  };
  if (wrongMarkers(uuid).some(([, active]) => active)) await followUp(true);
  const wrong = wrongMarkers(uuid);
  for (const [status, active] of wrong) {
    const actor = actorFromUuid(uuid);
    const made = await actor?.toggleStatusEffect(status, { active, overlay: true });
    // Another tab may have added the same marker in the same instant. The first one stays.
    if (made instanceof ActiveEffect && made !== actor?.effects.find(({ statuses }) => statuses.has(status)))
      await made.delete();
  }
  await followUp(false);
  // The numbers may have changed meanwhile. If the same markers are still wrong, something is refusing them.
  const left = wrongMarkers(uuid);
  if (left.length > 0 && String(left) !== String(wrong)) await mark(uuid);
}

/** Follows up the falls and recoveries that nobody did. No marker is taken away, since a GM may have put it there. */
export function catchUpOnFighters(): void {
  const fighters = game.combats.contents.flatMap(({ turns }) => turns.flatMap(({ actor }) => actor ?? []));
  for (const actor of new Set([...fighters, ...game.actors.filter((each) => Boolean(characterOf(each)?.playable))])) {
    if (!characterOf(actor)?.isOut) void gameOf(actor)?.onVitals?.(actor, { fell: false });
    else if (wrongMarkers(actor.uuid).some(([, active]) => active)) void updateMarkers(actor);
  }
}
