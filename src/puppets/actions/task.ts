import { reasonsFrom } from "../../dice/conditions.ts";
import { ask } from "../../foundry/applications/dialog.ts";
import { type FormField, numberField, selectField, textField } from "../../foundry/applications/form-fields.ts";
import type { CardDataOf } from "../../foundry/data/card.ts";
import type { Asked } from "../../foundry/data/inline-command.ts";
import { itemNamed } from "../../foundry/data/item.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { localize, percent, refuse, signed } from "../../foundry/i18n.ts";
import { expectedInfluences } from "../../foundry/settlement/conditions.ts";
import type { TaskOptions } from "../api-types.ts";
import type { EquipmentModel } from "../models/equipment.ts";
import type { FighterModel } from "../models/fighter.ts";
import { equipmentOf, hasLuck, skillNamed, skillsOf } from "../models/loadout.ts";
import { type SkillModel, standardSkill } from "../models/skill.ts";
import { type Bonuses, bonusOf } from "../rules/roll.ts";
import { DIFFICULTIES, taskOdds } from "../rules/task.ts";
import { GAME_ID, acting, postFighterAction, priceFor } from "./acting.ts";

/** The difficulty that each sheet shows odds for. It is this user's own, and is not stored. */
export const sheetDifficulties = new Map<string, number>();

export function difficultyFor({ uuid }: Actor.Implementation): number {
  return sheetDifficulties.get(uuid) ?? DIFFICULTIES.routine;
}

export function toolsOf(actor: Actor.Implementation): EquipmentModel[] {
  return equipmentOf(actor).filter(({ numbers }) => numbers.use === "tool");
}

export function suits(tool: EquipmentModel, skill: SkillModel): boolean {
  return tool.suitedSkills.some((name) => skill.answersTo(name));
}

/** A task before the click. */
export interface Attempt {
  readonly title: string;
  readonly skill: SkillModel | undefined;
  readonly tool: EquipmentModel | undefined;
  readonly bonuses: Bonuses;
  readonly difficulty: number;
  readonly odds: string;
  readonly detail: string;
}

export function attempt(fighter: FighterModel, options: TaskOptions): Attempt {
  const { parent: actor, playable } = fighter;
  const { skill: wanted, modifier = 0, difficulty = difficultyFor(actor) } = options;
  const tool = options.tool ? itemNamed(toolsOf(actor), options.tool) : undefined;
  const skill =
    skillsOf(actor).find(({ parent }) => parent.id === wanted) ??
    skillNamed(actor, ...(wanted ? [wanted] : (tool?.suitedSkills ?? [])));
  const standard = wanted && standardSkill(wanted);
  const title =
    skill?.parent.name ??
    (standard ? localize(`PUPPETS.skills.${standard}`) : wanted || tool?.parent.name || localize("PUPPETS.task.any"));
  const conditions = reasonsFrom(expectedInfluences(fighter), "tasks");
  const bonuses = {
    skill: skill?.points ?? 0,
    bonus: tool?.numbers.bonus ?? 0,
    modifier,
    conditions,
    penalty: playable,
  };
  const odds = percent(taskOdds({ ...bonuses, difficulty, retry: hasLuck(actor) }));
  const detail = localize("PUPPETS.task.odds", { bonus: signed(bonusOf(bonuses)), difficulty, odds });
  return { title, skill, tool, bonuses, difficulty, odds, detail };
}

export async function task(actor: Actor.Implementation | undefined, options: TaskOptions = {}): Promise<Posted> {
  return rollTask(actor, options);
}

/** Only a request's own button gives `asked`, so no macro answers on terms of its own. */
export async function rollTask(
  actor: Actor.Implementation | undefined,
  options: TaskOptions,
  asked?: Asked,
): Promise<Posted> {
  const fighter = acting(actor);
  const chosen = fighter && (options.ask ? await askAbout(fighter, options, asked) : options);
  if (!fighter || !chosen) return undefined;
  const { title, skill, tool, bonuses, difficulty } = attempt(fighter, chosen);
  if (chosen.tool && !tool) return refuse("PUPPETS.task.noTool", { name: chosen.tool });
  const names = { skill: skill?.parent.name ?? "", equipment: tool?.parent.name ?? "" };
  const name = skill?.parent.name ?? chosen.skill;
  const system: CardDataOf<"task"> = {
    names,
    difficulty,
    approach: chosen.approach ?? "",
    request: asked?.request ?? "",
  };
  return postFighterAction(fighter, {
    type: "task",
    title: asked?.title ?? title,
    item: tool?.parent,
    about: { skill: skill && skill.skill !== "custom" ? skill.skill : name && (standardSkill(name) ?? name) },
    price: priceFor(fighter, { task: true }),
    bonuses,
    system,
  });
}

async function askAbout(fighter: FighterModel, options: TaskOptions, asked?: Asked): Promise<TaskOptions | undefined> {
  const { title, skill, tool, difficulty } = attempt(fighter, options);
  const tools = toolsOf(fighter.parent).map(({ parent, numbers }) => ({
    value: parent.id ?? "",
    label: `${parent.name} ${signed(numbers.bonus ?? 0)}`,
  }));
  const noTool = { value: "", label: localize("PUPPETS.task.bareHands") };
  const chosen = { skill: skill?.parent.id ?? options.skill, difficulty };
  const answers = await ask({
    skin: GAME_ID,
    title,
    submit: "PUPPETS.task.submit",
    fields: {
      modifier: numberField("PUPPETS.fields.modifier", options.modifier ?? 0),
      difficulty: !asked && difficultyField(difficulty),
      tool: tools.length > 0 && selectField("PUPPETS.fields.tool", tool?.parent.id ?? "", [noTool, ...tools]),
      approach: textField("PUPPETS.fields.approach", options.approach),
    },
    preview: (typed) => attempt(fighter, { ...chosen, ...typed }).detail,
  });
  return answers && { ...chosen, ...answers };
}

export function difficultyField(difficulty: number): FormField<number> {
  return {
    ...numberField("PUPPETS.fields.difficulty", difficulty),
    hint: localize("PUPPETS.task.scale", DIFFICULTIES),
  };
}
