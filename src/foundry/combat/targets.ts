import { type ActorRef, actorRefOf, isSeen } from "../actor-ref.ts";

/** Foundry targets only tokens on the map, so a fighter without one is picked here, by combatant id. */
const picked = new Set<string>();

let pickedLast = false;

/** Keeps the newest target last, whichever kind it is. */
export function noteTokenTargeted(user: User.Implementation): void {
  if (user.isSelf) pickedLast = false;
}

export function currentTargets(): ActorRef[] {
  // Nothing vouches that Foundry lets go of a target when it is hidden.
  const tokens = [...game.user.targets]
    .filter(({ document }) => !document.hidden || document.isOwner)
    .flatMap(({ actor, document }) => (actor ? actorRefOf(actor, document) : []));
  const others = [...picked]
    .flatMap((id) => game.combat?.combatants.get(id)?.actor ?? [])
    .map((actor) => actorRefOf(actor))
    .filter(isSeen);
  return [
    ...new Map((pickedLast ? [...tokens, ...others] : [...others, ...tokens]).map((ref) => [ref.uuid, ref])).values(),
  ];
}

export function isTargeted(combatant: Combatant.Implementation): boolean {
  return combatant.token?.object?.isTargeted ?? picked.has(combatant.id ?? "");
}

/** Targets a fighter, or stops targeting them. `keepOthers` adds to the targets. */
export function toggleTarget(combatant: Combatant.Implementation, keepOthers: boolean): void {
  const targeted = !isTargeted(combatant);
  const token = combatant.token?.object;
  if (!keepOthers) {
    picked.clear();
    for (const other of game.user.targets) other.setTarget(false, { releaseOthers: false });
  }
  if (token) token.setTarget(targeted, { releaseOthers: false });
  else if (targeted) picked.add(combatant.id ?? "");
  else picked.delete(combatant.id ?? "");
  pickedLast = !token;
  Hooks.callAll("timePuppets.targetsChanged");
}
