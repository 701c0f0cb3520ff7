/** Plays the turn of a foe or a squad for the GM (P43, R35). It moves no token and reads no wall. */
import { FEET_PER_SQUARE } from "../../dice/squares.ts";
import { actorFromUuid, actorRefOf } from "../../foundry/actor-ref.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { sortDataOf } from "../../foundry/combat/sort-data.ts";
import { currentTargets } from "../../foundry/combat/targets.ts";
import { cardsOfRound, turnKey } from "../../foundry/combat/turn-record.ts";
import { characterOf, isFriendly } from "../../foundry/data/character.ts";
import { gameOf } from "../../foundry/data/games.ts";
import { actingIn, isActing } from "../../foundry/data/squad.ts";
import { feetApart } from "../../foundry/distance.ts";
import { requireGM } from "../../foundry/guards.ts";
import { refuse } from "../../foundry/i18n.ts";
import { combatantOf, tokenOf } from "../../foundry/presence.ts";
import { cardIdsOf, cardsOf } from "../../foundry/settlement/card-index.ts";
import { expectedHarm } from "../../foundry/settlement/expected.ts";
import { isLeader } from "../../foundry/settlement/leader.ts";
import { whenSettled } from "../../foundry/settlement/queue.ts";
import { idOf } from "../../foundry/system.ts";
import { postTicks } from "../conditions/index.ts";
import type { Target } from "./game.ts";
import { VolleyCard } from "./volley-card.ts";
import { type Draft, type Idle, draftAttacks, isFoe, postVolley } from "./volley.ts";

interface Quarry {
  readonly actor: Actor.Implementation;
  readonly token: TokenDocument.Implementation | null | undefined;
  /** How often it has been attacked so far. */
  attacks: number;
}

/** The turns that this tab is playing, so that a second click joins the first. */
const playing = new Map<string, Promise<Posted>>();

/** Whether an actor is still in the fight, counting the cards that wait and this turn's attacks so far. */
function isStanding(actor: Actor.Implementation): boolean {
  const character = characterOf(actor);
  const isMarked = actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  return character !== undefined && !isMarked && !character.outAt(expectedHarm(character));
}

function standing(combatants: readonly Combatant.Implementation[]): Quarry[] {
  return combatants.flatMap(({ actor, token, defeated }) =>
    actor && !defeated && isStanding(actor) ? { actor, token, attacks: 0 } : [],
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
  const members = standing(acting);
  const [targeted, fighters] = [unasked ? [] : chosenTargets(), standing(combat.turns)];

  const idle: Idle[] = [];
  let [stays, isRefused] = [false, false];
  const attacks = await draftAttacks(async (draft) => {
    for (const member of members) {
      // One who has changed sides may have been felled by the others.
      if (!isStanding(member.actor)) continue;
      // A change of sides takes nobody out of the squad until the round ends.
      const isOpposed = ({ actor, token }: Quarry): boolean =>
        isFriendly(actor, token) !== isFriendly(member.actor, member.token);
      const chosen = targeted.filter(isOpposed);
      const quarries = chosen.length > 0 ? chosen : fighters.filter(isOpposed);
      const outcome = await spendActions(member, quarries, chosen.length > 0, draft);
      if (outcome) idle.push({ who: actorRefOf(member.actor), why: outcome.why });
      isRefused ||= outcome?.refused === true;
      stays ||= outcome?.stays === true && !unasked;
    }
  });
  const turns = acting.map((each) => turnKey(each, round));
  const actors = members.map(({ actor }) => actor);
  // Attacks that were all refused or cancelled leave no card.
  const hasCard = actors.length > 0 && (attacks.length > 0 || !isRefused);
  const card = hasCard ? await postVolley(actors, attacks, { idle, turns, play: key }) : undefined;
  // A module has refused the card.
  if (hasCard && !card) return undefined;
  // The card may fell whoever would be next.
  if (card) await whenSettled(idOf(card));
  if (stays && card) ui.notifications?.info("TP.volley.stays", { localize: true });
  if (!stays && isStillOn()) await combat.nextTurn();
  return card;
}

function chosenTargets(): Quarry[] {
  return currentTargets()
    .flatMap(({ uuid }) => actorFromUuid(uuid) ?? [])
    .filter(isStanding)
    .map((actor) => ({ actor, token: tokenOf(actor), attacks: 0 }));
}

/** Attacks for as long as it can. Resolves to why a member who has done nothing could not, if someone is left to attack. */
async function spendActions(
  { actor, token }: Quarry,
  quarries: readonly Quarry[],
  areChosen: boolean,
  draft: Draft,
): Promise<{ why: Idle["why"]; stays?: boolean; refused?: boolean } | undefined> {
  const [character, definition, combatant] = [characterOf(actor), gameOf(actor), combatantOf(actor)];
  if (!character || !definition || !combatant) return undefined;
  if (character.actions(combatant).of === 0) return { why: "skipped" };
  const placed = quarries.map((quarry) => ({ quarry, actor: quarry.actor, feet: feetApart(token, quarry.token) ?? 0 }));
  const bestAttack = (targets: readonly Target[]): (() => Promise<Posted>) | undefined => {
    for (const target of targets) {
      const attack = definition.chooseAttack(actor, target, { others: targets, insist: areChosen });
      if (attack) return attack;
    }
    return undefined;
  };

  while (character.actions(combatant).left > 0) {
    // The GM's targets take equal shares. Otherwise only those who are equally near do.
    const targets = placed
      .filter((each) => isStanding(each.actor))
      .sort((a, b) => (areChosen ? 0 : a.feet - b.feet) || a.quarry.attacks - b.quarry.attacks || a.feet - b.feet);
    const attack = bestAttack(targets);
    const card = attack && (await draft(actor, attack));
    for (const { quarry } of placed) if (card?.targets.some(({ uuid }) => uuid === quarry.actor.uuid)) quarry.attacks++;
    if (card) continue;
    if (targets.length === 0 || cardsOfRound(combatant, combatant.parent?.round ?? 0).length > 0) break;
    // Its game or a module has refused the attack, so the turn stays for the GM to mend it.
    if (attack) return { why: "skipped", stays: true, refused: true };
    if (!bestAttack(targets.map((target) => ({ ...target, feet: 0 })))) return { why: "harmless" };
    return { why: "reach", stays: character.stride(combatant, FEET_PER_SQUARE).grade !== "over" };
  }
  return undefined;
}

/** Whether both a friend and a foe are still standing. */
export function hasTwoSides(combat: Combat.Implementation): boolean {
  const able = standing(combat.turns.filter(({ isDefeated }) => !isDefeated));
  return new Set(able.map(({ actor, token }) => isFriendly(actor, token))).size === 2;
}

/** The key of the present turn, if a solo game has yet to play it. It waits for the round's order, and stops once a side is out. */
export function unplayedTurn(combat: Combat.Implementation): string | undefined {
  const acting = combat.started && game.combats.has(idOf(combat)) ? actingIn(combat) : [];
  const [first] = acting;
  if (!first?.actor || !isFoe(first.actor) || first.hasPlayerOwner || isFriendly(first.actor, first.token))
    return undefined;
  // A card that has been undone counts too, since the GM took it back to play the turn by hand.
  const isPlayed = acting
    .flatMap((each) => cardsOf(turnKey(each, combat.round)))
    .some((card) => card instanceof VolleyCard && card.isPlayedTurn);
  const isDue = sortDataOf(first)?.round === combat.round && hasTwoSides(combat) && !isPlayed;
  return isDue ? turnKey(first, combat.round) : undefined;
}
