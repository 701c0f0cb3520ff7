import { type ActorRef, actorFromUuid, actorRefOf } from "../../foundry/actor-ref.ts";
import type { ActionCard } from "../../foundry/data/action-card.ts";
import type { CardData } from "../../foundry/data/card.ts";
import type { Asked } from "../../foundry/data/inline-command.ts";
import { amend, requireAmendable } from "../../foundry/documents/amend-card.ts";
import { type Posted, postAction } from "../../foundry/documents/post-card.ts";
import { refuse } from "../../foundry/i18n.ts";
import { expected } from "../../foundry/settlement/verdict.ts";
import { ContestCard, type ContestSchema, type Terms } from "../chat/contest-card.ts";
import { type ContestantModel, contestantOf } from "../models/contestant.ts";
import { contestName } from "../models/traits.ts";
import { conditionOf } from "../rules/fight.ts";
import { type Somebody, acting, marksFor } from "./acting.ts";
import { type Attempt, attemptOf, targetOf, tooManyDice } from "./attempt.ts";
import { askAbout, askAboutAnswer } from "./contest-dialog.ts";
import { resolve } from "./resolve.ts";

export interface ContestOptions extends Partial<Omit<Terms, "hits" | "spell">> {
  /** Left out, the user's target, unless `hitDice` is given. */
  readonly target?: Actor.Implementation | undefined;
  /** Ask in a dialog first, as a shift-click does. */
  readonly ask?: boolean;
}

export function opponentFor(actor: ContestantModel, { target, hitDice }: ContestOptions): ActorRef | undefined {
  if (target) return contestantOf(target) && targetOf(actor, [actorRefOf(target)]);
  return hitDice === undefined ? targetOf(actor) : undefined;
}

export function plainContest(actor: ContestantModel, options: ContestOptions): Attempt {
  const title = contestName(options.traits ?? []);
  return attemptOf(actor, title, opponentFor(actor, options), { ...options, hits: 0, spell: "" });
}

export async function contest(actor: Somebody, options: ContestOptions = {}): Promise<Posted> {
  const contestant = acting(actor);
  return contestant && roll(plainContest(contestant, options), options);
}

/** Asks if told to, rolls, and posts the card. The opponent is fixed before any dialog opens. */
export async function roll(planned: Attempt, { ask, target }: ContestOptions, asked?: Asked): Promise<Posted> {
  const { actor } = planned;
  const healsSelf = target === actor.parent && planned.terms.hits < 0;
  if (target && !planned.target && !healsSelf) return refuse("RETRA.contest.noOpponent");
  const condition = conditionOf(actor.body, expected(actor, "hits.value"));
  if (condition !== "standing")
    return refuse(`RETRA.contest.out.${condition}`, { name: actorRefOf(actor.parent).name });
  const dialog = asked ? askAboutAnswer : askAbout;
  const attempt = ask ? await dialog(planned) : planned;
  if (!attempt || refusesPools(attempt)) return undefined;

  const { rolls, outcome, fields } = await resolve(attempt);
  // What the referee asks for takes no action.
  const price: CardData<ContestSchema> = asked
    ? { request: asked.request }
    : { actions: 1, marks: marksFor(actor, attempt.target) };
  // A card that changes nothing needs no GM.
  const idle = outcome !== "success" && !(fields.strikes && attempt.terms.spell);
  const system: CardData<ContestSchema> = { ...fields, ...price, ...(idle && { revision: "idle", settled: "idle" }) };
  const forGMs = !actor.takesTurns && Boolean(attempt.target?.hidden);
  return postAction({
    type: "contest",
    forGMs,
    actor: actor.parent,
    title: asked?.title ?? attempt.title,
    rolls,
    system,
  });
}

function refusesPools(attempt: Attempt): boolean {
  const problem = tooManyDice(attempt);
  if (problem) refuse("TP.problem", { problem });
  return problem !== undefined;
}

export async function retarget(card: ActionCard, targets: readonly ActorRef[]): Promise<void> {
  if (!(card instanceof ContestCard) || !requireAmendable(card, targets)) return;
  const actor = acting(actorFromUuid(card.actor.uuid));
  if (!actor) return;
  const target = targetOf(actor, targets);
  if (!target) return refuse("RETRA.contest.noOpponent");
  await rework(card, { actor, target, title: card.title, terms: card.terms });
}

/** The same dice meet other terms. A pool that is now larger rolls what it lacks, and a smaller one loses its last. */
export async function rework(card: ContestCard, attempt: Attempt): Promise<void> {
  if (refusesPools(attempt)) return;
  const { rolls, fields } = await resolve(attempt, card);
  const marks = card.marks.filter((mark) => mark !== "targetOut");
  await amend(card, { ...fields, marks, title: attempt.title }, rolls);
}
