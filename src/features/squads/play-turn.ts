/** Plays the turn of a foe or a squad for the GM (P43, R35). It moves no token. */
import { throttle } from "es-toolkit";
import { FEET_PER_SQUARE } from "../../dice/squares.ts";
import { actorFromUuid, actorRefOf } from "../../foundry/actor-ref.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { aimOf } from "../../foundry/combat/aim.ts";
import { isOut, stateIn, stateOf } from "../../foundry/combat/state.ts";
import { cardsOfRound, turnKey } from "../../foundry/combat/turn-record.ts";
import { characterOf, isFriendly } from "../../foundry/data/character.ts";
import { gameOf } from "../../foundry/data/games.ts";
import { actingIn, isActing } from "../../foundry/data/squad.ts";
import { feetApart } from "../../foundry/distance.ts";
import { requireGM } from "../../foundry/guards.ts";
import { refuse } from "../../foundry/i18n.ts";
import { combatantOf, tokenOf } from "../../foundry/presence.ts";
import { cardIdsOf } from "../../foundry/settlement/card-index.ts";
import { expected } from "../../foundry/settlement/expected.ts";
import { isLeader } from "../../foundry/settlement/leader.ts";
import { whenSettled } from "../../foundry/settlement/queue.ts";
import { idOf } from "../../foundry/system.ts";
import { postTicks } from "../conditions/index.ts";
import { sightFrom } from "../fights/index.ts";
import { frontOf } from "./fleeing.ts";
import { Drafts } from "./drafts.ts";
import type { ChosenAttack, Target } from "./game.ts";
import { type Idle, isFoe, postVolley } from "./volley.ts";

interface Fighter {
  readonly actor: Actor.Implementation;
  readonly token: TokenDocument.Implementation | null | undefined;
  /** How often it has been attacked so far. */
  attacks: number;
}

/** The turns that this tab is playing, so that a second click joins the first. */
const playing = new Map<string, Promise<Posted>>();

function stillIn(combatants: readonly Combatant.Implementation[]): Fighter[] {
  return combatants.flatMap((each) =>
    each.actor && characterOf(each.actor) && !isOut(stateIn(each, expected))
      ? { actor: each.actor, token: each.token, attacks: 0 }
      : [],
  );
}

/**
 * Spends the actions that are left, posts one card and passes the turn. The turn stays if a member could still be moved
 * into reach. A solo game plays `unasked`: the turn always passes, and the user's targets are their own character's.
 */
export async function playTurn(
  combat: Combat.Implementation | null = game.combat ?? null,
  unasked = false,
): Promise<Posted> {
  if (!requireGM()) return undefined;
  const [first] = combat?.started ? actingIn(combat) : [];
  if (!combat || !first || !isFoe(first.actor)) return refuse("TP.volley.noTurn");
  const turn = turnKey(first, combat.round);
  const played = playing.get(turn) ?? play(combat, first, unasked).finally(() => playing.delete(turn));
  playing.set(turn, played);
  return played;
}

async function play(combat: Combat.Implementation, first: Combatant.Implementation, unasked: boolean): Promise<Posted> {
  const { round } = combat;
  const isStillOn = (): boolean => game.combats.has(idOf(combat)) && combat.round === round && isActing(first);
  // Whoever burns to death as the turn starts does not attack.
  if (isLeader()) await postTicks(combat);
  if (!isStillOn()) return undefined;
  const turn = turnKey(first, round);
  const key = `${turn} ${cardIdsOf(turn).at(-1)}`;
  const acting = actingIn(combat);
  const members = stillIn(acting);
  const [targeted, fighters] = [unasked ? [] : chosenTargets(), stillIn(combat.turns)];

  const idle: Idle[] = [];
  let [stays, isRefused] = [false, false];
  const context = new Drafts();
  for (const member of members) {
    // A change of sides takes nobody out of the squad until the round ends.
    const isOpposed = ({ actor, token }: Fighter): boolean =>
      isFriendly(actor, token) !== isFriendly(member.actor, member.token);
    const chosen = targeted.filter(isOpposed);
    const opponents = chosen.length > 0 ? chosen : fighters.filter(isOpposed);
    const outcome = await spendActions(member, opponents, chosen.length > 0, context);
    if (outcome) idle.push({ who: actorRefOf(member.actor), why: outcome.why });
    isRefused ||= outcome?.refused === true;
    stays ||= outcome?.stays === true && !unasked;
  }
  const attacks = context.drafts;
  const turns = acting.map((each) => turnKey(each, round));
  const actors = members.map(({ actor }) => actor);
  // A turn that stays will be played again, so it leaves no card until someone attacks.
  const hasCard = actors.length > 0 && (attacks.length > 0 || !stays);
  const card = hasCard ? await postVolley(actors, attacks, { idle, turns, play: key }) : undefined;
  // A module has refused the card.
  if (hasCard && !card) return undefined;
  // Wait for the card before passing the turn, since it may fell whoever would be next.
  if (card) await whenSettled(idOf(card));
  if (stays && card) ui.notifications?.info("TP.volley.stays", { localize: true });
  else if (stays && !isRefused) sayNobodyInReach();
  if (!stays && isStillOn()) await combat.nextTurn();
  return card;
}

/** How long Foundry shows a notice. */
const NOTICE_MS = 5000;

/** Throttled, so that playing the turn again and again does not pile up notices. */
const sayNobodyInReach = throttle(
  () => ui.notifications?.info("TP.volley.nobodyInReach", { localize: true }),
  NOTICE_MS,
  { edges: ["leading"] },
);

function chosenTargets(): Fighter[] {
  return aimOf()
    .flatMap(({ uuid }) => actorFromUuid(uuid) ?? [])
    .filter((actor) => characterOf(actor) && !isOut(stateOf(actor, expected)))
    .map((actor) => ({ actor, token: tokenOf(actor), attacks: 0 }));
}

/**
 * Picks one member's targets, and attacks until its actions run out. If it does nothing although it has opponents, this
 * resolves to the reason.
 */
async function spendActions(
  { actor, token }: Fighter,
  opponents: readonly Fighter[],
  areChosen: boolean,
  context: Drafts,
): Promise<{ why: Idle["why"]; stays?: boolean; refused?: boolean } | undefined> {
  const [character, definition, combatant] = [characterOf(actor), gameOf(actor), combatantOf(actor)];
  if (!character || !definition || !combatant) return undefined;
  // A member can fall during the turn: to a hazard while dice are rolling, or to the others after changing sides.
  const isIn = (each: Actor.Implementation): boolean => !isOut(stateOf(each, context.read));
  if (!isIn(actor)) return undefined;
  if (character.actions(combatant, context).of === 0) return { why: "skipped" };
  const placed = opponents.map((opponent) => ({
    opponent,
    actor: opponent.actor,
    feet: feetApart(token, opponent.token) ?? 0,
  }));
  const sees = areChosen ? () => true : sightFrom(token);
  const inSight = new Set(placed.filter(({ opponent }) => sees(opponent.token)));
  const bestAttack = (targets: readonly Target[]): ChosenAttack | undefined => {
    for (const target of targets) {
      const attack = definition.chooseAttack(actor, target, { others: targets, insist: areChosen, context });
      if (attack) return attack;
    }
    return undefined;
  };

  while (isIn(actor) && character.actions(combatant, context).left > 0) {
    // Share the attacks equally among the GM's targets. With none, attack the nearest, and share among those equally near.
    const standing = placed.filter((each) => isIn(each.actor));
    const targets = (areChosen ? standing : frontOf(standing, context.read)).toSorted(
      (a, b) => (areChosen ? 0 : a.feet - b.feet) || a.opponent.attacks - b.opponent.attacks || a.feet - b.feet,
    );
    const attack = bestAttack(targets.filter((each) => inSight.has(each)));
    const card = attack && (await context.add(await attack()));
    for (const { opponent } of placed)
      if (card?.targets.some(({ uuid }) => uuid === opponent.actor.uuid)) opponent.attacks++;
    if (card) continue;
    const hasActed = cardsOfRound(combatant, combatant.parent?.round ?? 0, context).length > 0;
    if (targets.length === 0 || hasActed || !isIn(actor)) break;
    // Its game or a module has refused the attack, so the turn stays for the GM to mend it.
    if (attack) return { why: "skipped", stays: true, refused: true };
    if (!bestAttack(targets.map((target) => ({ ...target, feet: 0 })))) return { why: "harmless" };
    return { why: "reach", stays: character.stride(combatant, FEET_PER_SQUARE).grade !== "over" };
  }
  return undefined;
}
