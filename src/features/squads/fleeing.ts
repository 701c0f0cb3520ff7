/** Keeping back, and fleeing (P48). Both are conditions, and `stateOf` counts one who has fled as out. */
import { isOut, stateOf } from "../../foundry/combat/state.ts";
import type { Reader } from "../../foundry/data/change.ts";
import { characterOf } from "../../foundry/data/character.ts";
import { combatantOf } from "../../foundry/presence.ts";
import { conditionsOn } from "../../foundry/settlement/conditions.ts";
import { expected } from "../../foundry/settlement/expected.ts";
import { asLeader } from "../../foundry/settlement/leader.ts";
import { addCondition, removeCondition } from "../conditions/index.ts";

function has(actor: Actor.Implementation, condition: "rear" | "fled", read: Reader): boolean {
  const bearer = characterOf(actor);
  return bearer !== undefined && conditionsOn(bearer, read).some(({ id }) => id === condition);
}

/** The fighters of one side that a foe's played turn may target. Those at the rear are spared until nobody else is left. */
export function frontOf<Each extends { readonly actor: Actor.Implementation }>(
  side: readonly Each[],
  read: Reader,
): readonly Each[] {
  const front = side.filter(({ actor }) => !has(actor, "rear", read));
  return front.length > 0 ? front : side;
}

/** Sends all of these who are still in the fight fleeing, such as the members of a squad. */
export async function flee(actors: readonly Actor.Implementation[]): Promise<void> {
  const standing = actors.filter((actor) => !isOut(stateOf(actor, expected)));
  await Promise.all(standing.map((actor) => addCondition(actor, "fled")));
}

/** One of the party who fled is back when the fight ends, even if they had left the tracker before. */
export function watchFightsEnd(): void {
  Hooks.on("deleteCombat", (combat) => {
    if (!combat.started) return;
    const fighters = new Set([...game.actors, ...combat.combatants.contents.flatMap(({ actor }) => actor ?? [])]);
    const isBack = (actor: Actor.Implementation): boolean =>
      characterOf(actor)?.playable === true && has(actor, "fled", expected) && !combatantOf(actor)?.parent?.started;
    for (const actor of [...fighters].filter(isBack)) asLeader(() => removeCondition(actor, "fled"));
  });
}
