/** Giving and ending conditions by hand. The owner writes them, so no GM is needed. */
import {
  type Condition,
  type Duration,
  type Ending,
  type Given,
  cutShort,
  dealsHarm,
  isEndedBy,
} from "../../dice/conditions.ts";
import { actorRefOf } from "../actor-ref.ts";
import { type CharacterModel, characterOf } from "../data/character.ts";
import { clockOf, placesOf, snapshotFights } from "../data/clock.ts";
import { givenAt, isBoxOf, isMirror } from "../data/conditions.ts";
import { gameOf } from "../data/games.ts";
import { requireOwner } from "../guards.ts";
import { refuse } from "../i18n.ts";
import { updateAsTyped } from "./edits.ts";
import { current, expected, harmOf } from "./expected.ts";
import { editList } from "./list-edits.ts";
import { updateMirrors } from "./markers.ts";

/** Stores a condition, with none of the checks of `giveByHand`. */
export async function listCondition(bearer: CharacterModel, condition: Condition): Promise<void> {
  if (isBoxOf(bearer, condition)) await updateAsTyped(bearer.parent, { [`system.${condition.id}`]: true });
  else await editList(bearer, "conditions", () => [{ give: givenAt(bearer, condition, snapshotFights()) }]);
}

/** Takes a condition off the list, or only its entries of one duration, and unticks its box if it has one. */
export async function unlistCondition(bearer: CharacterModel, id: string, lasts?: Duration): Promise<void> {
  if (bearer.conditionBoxes.includes(id)) await updateAsTyped(bearer.parent, { [`system.${id}`]: false });
  const end = lasts ? { id, lasts } : { id };
  await editList(bearer, "conditions", () => [{ end }, { insert: harmStillOwed(bearer, end), remove: [] }]);
}

/**
 * The entries to keep when a harmful condition is ended with no GM online, so that the GM who returns still deals its
 * harm for the turns that began with it.
 */
function harmStillOwed({ parent }: CharacterModel, ending: Ending): Given[] {
  const [bearer, rules] = [characterOf(parent), gameOf(parent)?.conditions];
  const [place] = game.users.activeGM ? [] : placesOf(parent);
  if (!bearer || !rules || !place) return [];
  return expected(bearer, "conditions")
    .filter((given) => isEndedBy(ending, given) && dealsHarm(given, rules))
    .flatMap((given) => cutShort(given, clockOf(...place), bearer.fights));
}

/** Resolves to whether the bearer has the condition now. If not, the user has been told why. */
export async function giveByHand(bearer: CharacterModel, condition: Condition): Promise<boolean> {
  if (!requireOwner(bearer.parent)) return false;
  const { name } = actorRefOf(bearer.parent);
  if (bearer.stateAt(harmOf(bearer, current)) === "dead") refuse("TP.conditions.dead", { name });
  else if (bearer.resists(condition)) refuse("TP.conditions.resists", { name, condition: condition.name });
  else {
    await listCondition(bearer, condition);
    await updateMirrors(bearer.parent);
    return true;
  }
  return false;
}

/** Ends a condition whatever its cause: the bearer's list, a box on the sheet, or an Active Effect. */
export async function endByHand(bearer: CharacterModel, id: string): Promise<boolean> {
  const actor = bearer.parent;
  if (!requireOwner(actor)) return false;
  await unlistCondition(bearer, id);
  const causes = actor.appliedEffects.filter((effect) => effect.statuses.has(id) && !isMirror(effect));
  // An item's effect belongs to the item, so it is only switched off.
  for (const effect of causes)
    await (effect.parent instanceof Item ? effect.update({ disabled: true }) : effect.delete());
  await updateMirrors(actor);
  return true;
}
