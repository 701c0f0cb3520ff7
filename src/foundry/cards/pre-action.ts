/** The hook `time-puppets.preAction`, with which a module changes or cancels an action. */
import { type ActorRef, actorFromUuid } from "../actor-ref.ts";
import type { Action, RollModifier } from "../api-types.ts";
import { refuse } from "../i18n.ts";
import { MAX_INTEGER, MAX_TEXT, isInteger } from "../limits.ts";
import { partition, uniq } from "es-toolkit";

/** Each has a line on the card, which every client stores and draws. */
const MAX_MODIFIERS = 20;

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
  let modifiers: RollModifier[] = [];
  const action: Announced = Object.freeze({
    ...proposal,
    actor,
    item,
    targets: Object.freeze(targets.flatMap(({ uuid }) => actorFromUuid(uuid) ?? [])),
    request: game.messages.get(request),
    ...(traits && { traits: Object.freeze([...traits]) }),
    takesModifiers,
    get modifiers(): RollModifier[] {
      return modifiers;
    },
    // Copied, or the next listener would push to a list that this one keeps.
    set modifiers(given: RollModifier[]) {
      if (Array.isArray(given)) modifiers = [...given];
      else refuse("TP.macro.notModifiers");
    },
  });
  if (!Hooks.call("time-puppets.preAction", action)) return undefined;
  return takesModifiers ? usable(modifiers) : [];
}

/** Warns of those that are left out. */
function usable(given: readonly unknown[]): RollModifier[] {
  if (given.length > MAX_MODIFIERS) refuse("TP.macro.manyModifiers", { count: given.length, most: MAX_MODIFIERS });
  const [good, bad] = partition(given.slice(0, MAX_MODIFIERS).map(copyOf), isSound);
  for (const label of uniq(bad.map((each) => each.label.slice(0, 40))))
    refuse("TP.macro.badModifier", { label, length: MAX_TEXT, most: MAX_INTEGER });
  return good.filter(({ amount }) => amount !== 0);
}

/** A copy, so that the module cannot change it once the dice are rolling. */
function copyOf(given: unknown): RollModifier {
  const { label, amount }: { label?: unknown; amount?: unknown } = Object(given);
  return { label: typeof label === "string" ? label.trim() : "", amount: typeof amount === "number" ? amount : NaN };
}

function isSound({ label, amount }: RollModifier): boolean {
  return label !== "" && label.length <= MAX_TEXT && isInteger(amount);
}
