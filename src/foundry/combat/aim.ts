/** The one answer to "whom is this aimed at?". A button's label and its click both ask here, so they cannot disagree. */
import { uniqBy } from "es-toolkit";
import { type ActorRef, actorFromUuid, actorRefOf, isSeen } from "../actor-ref.ts";
import { characterOf, isFriendly } from "../data/character.ts";
import { formatList } from "../i18n.ts";
import { currentTargets } from "./targets.ts";

export interface AimOptions {
  /** Whom a macro names, in place of the user's targets. */
  readonly named?: readonly Actor.Implementation[] | undefined;
  /** How many targets the action takes. If there are more, the newest are used. */
  readonly most?: number;
  readonly accepts?: (target: ActorRef) => boolean;
}

export function aimOf({ named, most = Infinity, accepts = () => true }: AimOptions = {}): ActorRef[] {
  const chosen = named?.map((actor) => actorRefOf(actor)) ?? currentTargets();
  return uniqBy(chosen, ({ uuid }) => uuid)
    .filter(accepts)
    .slice(-most);
}

/** Whether a target fights on an actor's side. An obstacle is on nobody's. */
export function isAlly(actor: Actor.Implementation, { uuid }: Pick<ActorRef, "uuid">): boolean {
  const other = actorFromUuid(uuid);
  return other !== undefined && characterOf(other)?.takesTurns === true && isFriendly(other) === isFriendly(actor);
}

/** The targets' names, for a button. Blank for none. */
export function namesOf(targets: readonly ActorRef[]): string {
  return formatList(targets.filter(isSeen).map(({ name }) => name));
}
