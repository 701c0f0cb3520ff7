/** Makes many attacks, and posts them as one card. */
import { uniq, uniqBy } from "es-toolkit";
import { type ActorRef, actorRefOf } from "../../foundry/actor-ref.ts";
import { type Posted, postCard, unposted } from "../../foundry/cards/post.ts";
import { currentTargets } from "../../foundry/combat/targets.ts";
import { draftedCards } from "../../foundry/combat/turn-record.ts";
import { type ActionCard, FIRST_REVISION, actionCardOf } from "../../foundry/data/action-card.ts";
import { characterOf } from "../../foundry/data/character.ts";
import { type Tool, gameOf } from "../../foundry/data/games.ts";
import { phrase } from "../../foundry/data/phrases.ts";
import { squadName } from "../../foundry/data/squad.ts";
import { refuse, refusingOnce } from "../../foundry/i18n.ts";
import { actingActors, actingAs } from "../../foundry/presence.ts";
import { beginDraft, endDraft } from "../../foundry/settlement/expected.ts";
import { animate } from "../modules/index.ts";
import type { GroupAttack } from "./game.ts";
import type { IDLE_REASONS } from "./volley-card.ts";

export interface Idle {
  readonly who: ActorRef;
  readonly why: (typeof IDLE_REASONS)[number];
}

/** Makes one attack as its game always does, and resolves to its card, which is not posted. */
export type Draft = (actor: Actor.Implementation, act: () => Promise<Posted>) => Promise<ActionCard | undefined>;

const semaphore = new foundry.utils.Semaphore(1);

/** The attacks that `attack` makes. While it runs, each counts for the next as a waiting card would: in actions, charges and harm. */
export async function draftAttacks(attack: (draft: Draft) => Promise<void>): Promise<ActionCard[]> {
  const cards: ActionCard[] = [];
  const draftAll = async (): Promise<void> => {
    const overlay = beginDraft();
    try {
      await attack(async (actor, act) => {
        const card = actionCardOf(await unposted(actingAs(actor), act));
        if (!card) return undefined;
        cards.push(card);
        draftedCards.set(card.turn, [...(draftedCards.get(card.turn) ?? []), card]);
        overlay.judge(card);
        return card;
      });
    } finally {
      endDraft();
      draftedCards.clear();
    }
  };
  await semaphore.add(() => refusingOnce(draftAll));
  return cards;
}

/** The card goes under the names of those of `actors` whom the players can see, and has only their dice and weapons on show. */
export async function postVolley(
  actors: readonly Actor.Implementation[],
  attacks: readonly ActionCard[],
  played: { idle?: Idle[]; turns?: string[]; play?: string } = {},
): Promise<Posted> {
  const refs = actors.map((actor) => ({ actor, ...actorRefOf(actor) }));
  const isSecret = refs.every(({ hidden }) => hidden);
  const named = refs.filter(({ hidden }) => isSecret || !hidden);
  const shown = attacks.filter(({ actor }) => isSecret || !actor.hidden);
  const [weapon, another] = uniq(shown.map(({ title }) => title));
  const actor = named[0]?.actor;
  const card = await postCard({
    type: "volley",
    actor,
    name: squadName(named.map(({ name }) => name)),
    title: weapon && !another ? weapon : phrase("TP.volley.title"),
    rolls: shown.flatMap(({ parent }) => parent.rolls),
    system: {
      game: actor && gameOf(actor)?.id,
      attacks: attacks.map(({ parent, _source }) => ({
        type: parent.type,
        system: { ..._source },
        rolls: parent.rolls.map((roll) => JSON.stringify(roll)),
      })),
      targets: uniqBy(
        attacks.flatMap(({ targets }) => targets),
        ({ uuid }) => uuid,
      ),
      reach: { [FIRST_REVISION]: refs.map(({ uuid }) => uuid) },
      turns: uniq(attacks.map(({ turn }) => turn)),
      ...played,
    },
  });
  if (card?.whisper.length === 0) for (const { parent } of attacks) animate(parent);
  return card;
}

/** Each of the selected foes that stands makes one attack on the target, with its usual weapon. There is a card for each game. */
export async function attackWithAll(actors = actingActors(), options: GroupAttack = {}): Promise<Posted[]> {
  const target = (options.targets ?? currentTargets()).at(-1)?.uuid;
  const foes = uniq(actors.map(actingAs)).filter(
    (actor) => isFoe(actor) && !characterOf(actor)?.isOut && actor.uuid !== target,
  );
  if (foes.length === 0) refuse("TP.volley.noFoes");
  const posted: Posted[] = [];
  for (const [definition, group] of Map.groupBy(foes, gameOf)) {
    const attackers: Actor.Implementation[] = [];
    const attacks = await draftAttacks(async (draft) => {
      for (const actor of group)
        if (await draft(actor, async () => definition?.attack(actor, options))) attackers.push(actor);
    });
    if (attacks.length > 0) posted.push(await postVolley(attackers, attacks));
  }
  return posted;
}

/** Whether an actor is of a kind that the GM runs in a fight. */
export function isFoe(actor: Actor.Implementation | null): boolean {
  const character = characterOf(actor);
  return character?.playable === false && character.takesTurns;
}

export const attackWithAllTool: Tool = { label: "TP.volley.tool", icon: "volley", run: () => attackWithAll() };
