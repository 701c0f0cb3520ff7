/** Giving and ending conditions by hand. The owner writes them, so no GM is needed. */
import { type Condition, cutShort, dealsHarm } from "../../dice/conditions.ts";
import { actorFromUuid, actorRefOf } from "../actor-ref.ts";
import { type CharacterModel, characterOf } from "../data/character.ts";
import { clockOf, placesOf, snapshotFights } from "../data/clock.ts";
import { givenAt, isBoxOf, isMirror } from "../data/conditions.ts";
import { gameOf } from "../data/games.ts";
import { requireOwner } from "../guards.ts";
import { refuse } from "../i18n.ts";
import { listWith } from "./conditions.ts";
import { updateMirrors } from "./markers.ts";

/** One write at a time, so that the second of two quick clicks reads the list that the first has written. */
const semaphore = new foundry.utils.Semaphore(1);

export async function editConditions(
  actor: Actor.Implementation,
  changesOf: (bearer: CharacterModel) => object,
): Promise<void> {
  await semaphore.add(async () => {
    const bearer = characterOf(actorFromUuid(actor.uuid));
    await bearer?.parent.update({ system: changesOf(bearer) });
  });
}

export async function listCondition(actor: Actor.Implementation, condition: Condition): Promise<void> {
  await editConditions(actor, (bearer) => {
    if (isBoxOf(bearer, condition)) return { [condition.id]: true };
    return listWith(bearer, givenAt(bearer, condition, snapshotFights()));
  });
}

export async function unlistCondition(actor: Actor.Implementation, id: string): Promise<void> {
  await editConditions(actor, (bearer) => {
    const [place] = game.users.activeGM ? [] : placesOf(actor);
    const rules = gameOf(actor)?.conditions;
    const conditions = bearer._source.conditions.flatMap((given) => {
      if (given.id !== id) return given;
      return place && rules && dealsHarm(given, rules) ? cutShort(given, clockOf(...place), bearer.fights) : [];
    });
    return { conditions, ...(bearer.conditionBoxes.includes(id) && { [id]: false }) };
  });
}

/** Resolves to whether the bearer has the condition now. If not, the user has been told why. */
export async function giveByHand(bearer: CharacterModel, condition: Condition): Promise<boolean> {
  if (!requireOwner(bearer.parent)) return false;
  const { name } = actorRefOf(bearer.parent);
  if (bearer.isDead) refuse("TP.conditions.dead", { name });
  else if (bearer.resists(condition)) refuse("TP.conditions.resists", { name, condition: condition.name });
  else {
    await listCondition(bearer.parent, condition);
    await updateMirrors(bearer.parent);
    return true;
  }
  return false;
}

/** Ends a condition whatever its cause: the bearer's list, a box on the sheet, or an Active Effect. */
export async function endByHand({ parent: actor }: CharacterModel, id: string): Promise<boolean> {
  if (!requireOwner(actor)) return false;
  await unlistCondition(actor, id);
  const causes = actor.appliedEffects.filter((effect) => effect.statuses.has(id) && !isMirror(effect));
  // An item's effect belongs to the item, so it is only switched off.
  for (const effect of causes)
    await (effect.parent instanceof Item ? effect.update({ disabled: true }) : effect.delete());
  await updateMirrors(actor);
  return true;
}
