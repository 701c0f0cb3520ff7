/** The hook `time-puppets.preAction`, with which a module changes or cancels an action. */
import { type ActorRef, actorFromUuid } from "../actor-ref.ts";
import type { Action, RollModifier } from "../api-types.ts";
import { refuse } from "../i18n.ts";
import { MAX_INTEGER, MAX_TEXT, isInteger } from "../limits.ts";

type Announced = Action<FoundryDocuments>;

/** What only some kinds of action have. */
export type Particulars = Partial<Pick<Announced, "item" | "reach" | "skill" | "activity" | "traits">>;

export interface Proposal extends Particulars, Pick<Announced, "game" | "type" | "title"> {
  readonly actor?: Actor.Implementation | undefined;
  readonly targets?: readonly Pick<ActorRef, "uuid">[] | undefined;
  /** The id of the request that it answers. */
  readonly request?: string | undefined;
  readonly takesModifiers?: boolean;
}

/** The modifiers that modules add, or undefined if one cancels the action. Foundry logs a listener that throws, and goes on. */
export function preAction(proposal: Proposal): RollModifier[] | undefined {
  const { actor, item, targets = [], request = "", traits, takesModifiers = false } = proposal;
  const action: Announced = Object.freeze({
    ...proposal,
    actor,
    item,
    targets: Object.freeze(targets.flatMap(({ uuid }) => actorFromUuid(uuid) ?? [])),
    request: game.messages.get(request),
    ...(traits && { traits: Object.freeze([...traits]) }),
    takesModifiers,
    modifiers: [],
  });
  if (!Hooks.call("time-puppets.preAction", action)) return undefined;
  return takesModifiers ? action.modifiers.flatMap((given) => checked(given) ?? []) : [];
}

/** A copy, so that the module cannot change it once the dice are rolling. */
function checked(given: unknown): RollModifier | undefined {
  const { label, amount }: { label?: unknown; amount?: unknown } = Object(given);
  const name = typeof label === "string" ? label.trim() : "";
  if (name && name.length <= MAX_TEXT && isInteger(amount)) return amount === 0 ? undefined : { label: name, amount };
  return refuse("TP.macro.badModifier", { label: name.slice(0, 40), most: MAX_INTEGER });
}
