/** Makes many attacks, and posts them as one card. */
import { isEqual, uniqWith, uniq, uniqBy } from "es-toolkit";
import { type ActorRef, actorRefOf } from "../../foundry/actor-ref.ts";
import { type Posted, postCard } from "../../foundry/cards/post.ts";
import { aimOf } from "../../foundry/combat/aim.ts";
import { isOut, stateOf } from "../../foundry/combat/state.ts";
import { type ActionCard, FIRST_REVISION } from "../../foundry/data/action-card.ts";
import { characterOf } from "../../foundry/data/character.ts";
import { type Tool, gameOf } from "../../foundry/data/games.ts";
import { actingActors } from "../../foundry/data/party.ts";
import { phrase } from "../../foundry/data/phrases.ts";
import { squadName } from "../../foundry/data/squad.ts";
import { refuse } from "../../foundry/i18n.ts";
import { actingAs } from "../../foundry/presence.ts";
import { expected } from "../../foundry/settlement/expected.ts";
import { animate } from "../modules/index.ts";
import { Drafts } from "./drafts.ts";
import type { GroupAttack } from "./game.ts";
import type { IDLE_REASONS } from "./volley-card.ts";

export interface Idle {
  readonly who: ActorRef;
  readonly why: (typeof IDLE_REASONS)[number];
}

/** Posts attacks as one card. Its name, dice and title leave out hidden attackers, unless all of them are hidden. */
export async function postVolley(
  actors: readonly Actor.Implementation[],
  attacks: readonly ActionCard[],
  played: { idle?: Idle[]; turns?: string[]; play?: string } = {},
): Promise<Posted> {
  const refs = actors.map((actor) => ({ actor, ...actorRefOf(actor) }));
  const isSecret = refs.every(({ hidden }) => hidden);
  const named = refs.filter(({ hidden }) => isSecret || !hidden);
  const shown = attacks.filter(({ actor }) => isSecret || !actor.hidden);
  const [weapon, another] = uniqWith(
    shown.map(({ titleWords }) => titleWords),
    isEqual,
  );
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
  const target = aimOf({ named: options.targets, most: 1 })[0]?.uuid;
  const foes = uniq(actors.map(actingAs)).filter(
    (actor) => isFoe(actor) && !isOut(stateOf(actor, expected)) && actor.uuid !== target,
  );
  if (foes.length === 0) refuse("TP.volley.noFoes");
  const posted: Posted[] = [];
  for (const [definition, group] of Map.groupBy(foes, gameOf)) {
    const attackers: Actor.Implementation[] = [];
    const context = new Drafts();
    for (const actor of group)
      if (await context.add(await definition?.planAttack(actor, options, context))) attackers.push(actor);
    if (attackers.length > 0) posted.push(await postVolley(attackers, context.drafts));
  }
  return posted;
}

/** Whether an actor is of a kind that the GM runs in a fight. */
export function isFoe(actor: Actor.Implementation | null): boolean {
  const character = characterOf(actor);
  return character?.playable === false && character.takesTurns;
}

export const attackWithAllTool: Tool = { label: "TP.volley.tool", icon: "volley", run: () => attackWithAll() };
