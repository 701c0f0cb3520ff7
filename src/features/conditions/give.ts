/** Giving and ending conditions by name, as windows and macros do, and following the Active Effects of modules. */
import { isPlainObject } from "es-toolkit";
import { type Condition, type Given, forRounds } from "../../dice/conditions.ts";
import { actorFromUuid } from "../../foundry/actor-ref.ts";
import { stateOf } from "../../foundry/combat/state.ts";
import { type CharacterModel, characterOf } from "../../foundry/data/character.ts";
import {
  conditionId,
  conditionNamed,
  conditionOfItem,
  conditionsOf,
  ownConditionId,
  unknownCondition,
} from "../../foundry/data/condition-item.ts";
import { type GameDefinition, gameOf } from "../../foundry/data/games.ts";
import { requireOwner } from "../../foundry/guards.ts";
import { formatList, localize, refuse } from "../../foundry/i18n.ts";
import { MAX_INTEGER, isInteger } from "../../foundry/limits.ts";
import { conditionsOn, restorableConditions } from "../../foundry/settlement/conditions.ts";
import { expected } from "../../foundry/settlement/expected.ts";
import { endByHand, giveByHand, listCondition, unlistCondition } from "../../foundry/settlement/hand-conditions.ts";
import { editOf } from "../../foundry/settlement/list-edits.ts";
import { mirroring, updateMirrors } from "../../foundry/settlement/markers.ts";
import { SYSTEM_ID, idOf, systemPath } from "../../foundry/system.ts";
import { changedKeys } from "../../foundry/version.ts";
import type { ConditionData } from "../api-types.ts";

function bearerOf(actor: Actor.Implementation | undefined): CharacterModel | undefined {
  const bearer = characterOf(actor);
  if (!bearer) return refuse("TP.conditions.noActor");
  return requireOwner(bearer.parent) ? bearer : undefined;
}

export function isRounds(rounds: unknown): rounds is number {
  return isInteger(rounds) && rounds > 0;
}

export function badRounds(typed: unknown): string {
  return localize("TP.conditions.badRounds", { typed: String(typed), most: MAX_INTEGER });
}

/** A condition from a macro's data, or the sentence that says what is wrong with it. */
function conditionFrom(definition: GameDefinition, wanted: unknown): Condition | string {
  if (wanted instanceof CONFIG.Item.documentClass)
    return conditionFrom(definition, (gameOf(wanted) === definition && conditionOfItem(wanted)) || wanted.name);
  if (!isPlainObject(wanted))
    return conditionNamed(definition, String(wanted)) ?? unknownCondition([definition], String(wanted));
  const { keys, harmKeys, durations } = definition.conditions;
  const { id, name = id, img, effects = {}, lasts, rounds, ...others }: ConditionData = wanted;
  if (typeof name !== "string" || !conditionId(name)) return localize("TP.conditions.noName");
  const stray = [...Object.keys(others), ...Object.keys(effects ?? {}).filter((key) => !keys.includes(key))][0];
  if (stray !== undefined || !isPlainObject(effects))
    return localize("TP.conditions.badKey", { key: stray ?? "effects", keys: formatList(keys) });
  const healing = harmKeys.find((key) => Number(effects[key]) < 0);
  if (healing) return localize("TP.conditions.negativeHarm", { key: healing });
  if (lasts !== undefined && !durations.includes(lasts))
    return localize("TP.conditions.badDuration", { typed: String(lasts), durations: formatList(durations) });
  if ((rounds || lasts === "rounds") && !isRounds(rounds)) return badRounds(rounds);
  const known = conditionNamed(definition, String(id ?? name));
  const condition: Condition = {
    id: known?.id ?? ownConditionId(definition, String(id ?? name)),
    name: ("name" in wanted ? name : known?.name) ?? name,
    img: String(img ?? known?.img ?? systemPath(`assets/${definition.id}/conditions/other.svg`)),
    effects: "effects" in wanted ? effects : (known?.effects ?? {}),
    lasts: lasts ?? known?.lasts ?? "removed",
    rounds: known?.rounds ?? 0,
  };
  return forRounds(condition, rounds);
}

/** Resolves to whether the actor has it now. If not, the user has been told why. */
export async function addCondition(
  actor: Actor.Implementation | undefined,
  wanted: string | ConditionData | Item.Implementation,
  options: { readonly rounds?: number | undefined } = {},
): Promise<boolean> {
  const bearer = bearerOf(actor);
  const definition = bearer && gameOf(bearer.parent);
  if (!bearer || !definition) return false;
  const found = conditionFrom(definition, wanted);
  if (typeof found !== "string") return giveByHand(bearer, forRounds(found, options.rounds));
  refuse("TP.problem", { problem: found });
  return false;
}

/** Resolves to whether the actor is rid of it. If not, the user has been told why. */
export async function removeCondition(actor: Actor.Implementation | undefined, name: string): Promise<boolean> {
  const bearer = bearerOf(actor);
  const definition = bearer && gameOf(bearer.parent);
  if (!bearer || !definition) return false;
  const wanted = conditionId(name);
  const held = conditionsOn(bearer, expected).find((each) => each.id === wanted || conditionId(each.name) === wanted);
  const { id } = held ?? conditionNamed(definition, name) ?? {};
  if (!id) {
    refuse("TP.problem", { problem: unknownCondition([definition], String(name)) });
    return false;
  }
  return endByHand(bearer, id);
}

/** A module or a macro has made, switched or deleted an effect on an actor. Its statuses count as if toggled. */
export async function followEffect(effect: ActiveEffect.Implementation, isOn: boolean): Promise<void> {
  const actor = effect.parent instanceof Actor && !effect.pack ? actorFromUuid(effect.parent.uuid) : undefined;
  const bearer = characterOf(actor);
  if (!actor || !bearer) return;
  const known = [...bearer.held, ...conditionsOf(gameOf(actor))];
  const conditions = [...effect.statuses].flatMap((status) => known.find(({ id }) => id === status) ?? []);
  if (conditions.length === 0) return;
  if (isOn) {
    const taken = conditions.filter((condition) => stateOf(actor) !== "dead" && !bearer.resists(condition));
    for (const { id } of taken) {
      const condition = conditionNamed(gameOf(actor), id);
      if (condition) await listCondition(bearer, condition);
    }
    // From now on it stands for the entries in the list, and goes when they do.
    const current = actorFromUuid(actor.uuid)?.effects.get(idOf(effect));
    if (taken.length > 0 || changedKeys(effect).length === 0)
      await current?.update({ flags: { [SYSTEM_ID]: { mirror: true } } }, mirroring());
  } else {
    const isKept = (id: string): boolean => actor.appliedEffects.some(({ statuses }) => statuses.has(id));
    for (const { id } of conditions) if (!isKept(id)) await unlistCondition(bearer, id);
  }
  await updateMirrors(actor);
}

/** Rounds end with the fight, even those of a condition that an undo could still bring back (P41). */
export async function endRounds(actor: Actor.Implementation, combat: string): Promise<void> {
  const isOver = (given: Given): boolean => given.lasts === "rounds" && [combat, ""].includes(given.combat);
  const bearer = characterOf(actor);
  if (!bearer || !restorableConditions(bearer).some(isOver)) return;
  const over = expected(bearer, "conditions").filter(isOver);
  await actor.update({
    ...editOf(bearer, "conditions", [{ insert: [], remove: over }]),
    system: { fights: bearer.fights + 1 },
  });
}
