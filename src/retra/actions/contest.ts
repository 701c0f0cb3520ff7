import { without } from "es-toolkit";
import { type ActorRef, actorFromUuid } from "../../foundry/actor-ref.ts";
import { type ActionCard, IDLE_REVISION } from "../../foundry/data/action-card.ts";
import type { CardData } from "../../foundry/data/card.ts";
import type { Asked } from "../../foundry/data/inline-command.ts";
import { amend, refuseTargets, requireAmendable } from "../../foundry/cards/amend.ts";
import { type Posted, postAction } from "../../foundry/cards/post.ts";
import { requireOwnSupplies } from "../../foundry/guards.ts";
import { refuse } from "../../foundry/i18n.ts";
import { ContestCard, type ContestSchema, type Terms } from "../chat/contest-card.ts";
import type { ContestantModel } from "../models/contestant.ts";
import { contestName, contestPhrase } from "../models/traits.ts";
import { type Somebody, acting, requireStanding } from "./acting.ts";
import {
  type Aim,
  type Attempt,
  ammunitionFor,
  attemptOf,
  conditionsFor,
  eligible,
  isHarmless,
  marksOf,
  namedIn,
  rangeMarks,
  tooManyDice,
} from "./attempt.ts";
import { askAbout, askAboutAnswer } from "./contest-dialog.ts";
import { resolve } from "./resolve.ts";

export interface ContestOptions extends Partial<Omit<Terms, "hits" | "spell">>, Aim {
  /** Ask in a dialog first, as a shift-click does. */
  readonly ask?: boolean;
}

export function plainContest(actor: ContestantModel, options: ContestOptions): Attempt {
  return attemptOf(actor, contestName(options.traits ?? []), { ...options, hits: 0, spell: "" });
}

export async function contest(actor: Somebody, options: ContestOptions = {}): Promise<Posted> {
  const contestant = acting(actor);
  return contestant && roll(plainContest(contestant, options), options);
}

/** Checks a plan, and asks about it if told to. The targets are fixed before any dialog opens. */
export async function checkAttempt(
  planned: Attempt,
  options: ContestOptions,
  dialog = askAbout,
): Promise<Attempt | undefined> {
  const [count, most] = [namedIn(options).length, planned.means.maxTargets];
  if (count > most) return refuseTargets(count, most);
  if (count > planned.targets.length) return refuse("RETRA.contest.noOpponent");
  if (!requireStanding(planned.actor)) return undefined;
  const attempt = options.ask ? await dialog(planned) : planned;
  return attempt && !refusesPools(attempt) ? attempt : undefined;
}

export async function roll(planned: Attempt, options: ContestOptions, asked?: Asked): Promise<Posted> {
  const attempt = await checkAttempt(planned, options, asked ? askAboutAnswer : askAbout);
  return attempt && post(attempt, asked);
}

/** Rolls, and posts the card. */
export async function post(attempt: Attempt, asked?: Asked): Promise<Posted> {
  const { actor, targets, terms, means } = attempt;
  const [spent, conditions] = [ammunitionFor(attempt), conditionsFor(actor)];
  if (spent.length > 0 && !requireOwnSupplies(actor.parent)) return undefined;
  // What the referee asks for takes no action.
  const price: CardData<ContestSchema> = asked ? { request: asked.request } : { actions: 1, marks: marksOf(attempt) };
  return postAction({
    type: "contest",
    forGMs: !actor.takesTurns && targets.some(({ hidden }) => hidden),
    actor: actor.parent,
    title: asked?.title ?? attempt.title,
    phrases: [contestPhrase(attempt.terms.traits)].filter(({ text }) => text === attempt.title),
    item: attempt.weapon?.parent ?? actor.parent.items.get(terms.spell),
    about: { activity: terms.activity, traits: terms.traits, reach: means.reach || undefined },
    system: { targets, ...conditions, spent, ...price },
    roll: async (modifiers) => {
      const modified = { ...attempt, modifiers };
      if (refusesPools(modified)) return undefined;
      const { rolls, fields, matters } = await resolve(modified);
      // A card that changes nothing needs no GM.
      const idle = !matters && spent.length === 0 && conditions.used.length === 0;
      return { rolls, system: { ...fields, ...(idle && { revision: IDLE_REVISION, settled: IDLE_REVISION }) } };
    },
  });
}

function refusesPools(attempt: Attempt): boolean {
  const problem = tooManyDice(attempt);
  if (problem) refuse("TP.problem", { problem });
  return problem !== undefined;
}

export async function retarget(card: ActionCard, chosen: readonly ActorRef[]): Promise<void> {
  const actor = requireAmendable(card, chosen) && acting(actorFromUuid(card.actor.uuid));
  if (!actor) return;
  const targets = eligible(actor, chosen, !(card instanceof ContestCard) || isHarmless(card.terms));
  if (targets.length === 0) return refuse("RETRA.contest.noOpponent");
  if (card instanceof ContestCard)
    await rework(card, { actor, targets, title: card._source.title, terms: card.terms, means: card.means });
  else await amend(card, { targets });
}

/** The same dice meet other terms. A pool that is now larger rolls what it lacks, and a smaller one loses its last. */
export async function rework(card: ContestCard, changed: Attempt): Promise<void> {
  const attempt = { ...changed, earlier: card, modifiers: card.modifiers };
  if (refusesPools(attempt)) return;
  const { rolls, fields } = await resolve(attempt);
  const marks = [...without(card.marks, "targetOut", "outOfRange"), ...rangeMarks(attempt)];
  await amend(card, { ...fields, marks, title: attempt.title }, rolls);
}
