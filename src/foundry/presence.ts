/** Where an actor is: its token, its place in the fight, and how far it is from another. */
import { type Block, stepsBetween } from "../dice/squares.ts";

export function combatantOf(actor: Actor.Implementation): Combatant.Implementation | undefined {
  const fights = game.combat ? [game.combat] : game.combats.filter(({ active }) => active);
  // The base of unlinked tokens shares their id, but is none of them.
  return fights.flatMap((combat) => combat.getCombatantsByActor(actor)).find((found) => found.actor === actor);
}

export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  return actor.token ?? combatantOf(actor)?.token ?? actor.getActiveTokens(true, true)[0];
}

/** Feet between the nearest squares of two actors' tokens. Undefined unless both are on one map. */
export function feetBetween(a: Actor.Implementation, b: Actor.Implementation): number | undefined {
  const [from, to] = [tokenOf(a), tokenOf(b)];
  if (!from?.parent || from.parent !== to?.parent) return undefined;
  const { size, distance } = from.parent.grid;
  // A token's prepared position lags behind while it is animated.
  const blockOf = ({ _source: { x, y, elevation, width, height } }: TokenDocument.Implementation): Block => ({
    corner: [x / size, y / size, elevation / distance],
    size: [Math.max(width, 1), Math.max(height, 1), 1],
  });
  return stepsBetween(blockOf(from), blockOf(to)) * distance;
}

export function selectedActors(): Actor.Implementation[] {
  return [...new Set((canvas.tokens?.controlled ?? []).flatMap(({ actor }) => actor ?? []))];
}

/** Who acts when a user clicks something that names nobody: their selected tokens, or else their character. */
export function actingActors(): Actor.Implementation[] {
  const selected = selectedActors();
  if (selected.length > 0) return selected;
  if (game.user.character) return [game.user.character];
  const owned = game.user.isGM ? [] : game.actors.filter(({ isOwner }) => isOwner);
  return owned.length === 1 ? owned : [];
}
