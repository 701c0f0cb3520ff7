import type { Posted } from "../../foundry/cards/post.ts";
import { askCharacters } from "../../foundry/requests.ts";
import { numberField, selectField } from "../../foundry/sheets/form-fields.ts";
import { say } from "../../foundry/text.ts";
import { standardSkill } from "../models/skill.ts";
import { DIFFICULTIES } from "../rules/task.ts";
import { SKIN } from "./acting.ts";
import { skillNames } from "./inline.ts";

/** The Guide asks one or all vacationers for a task. */
export async function askForTask(): Promise<Posted> {
  const skills = [
    ...skillNames().map((name) => ({ value: name, label: name })),
    { value: "", label: say("PUPPETS.task.any") },
  ];
  const fields = [
    selectField("skill", "TYPES.Item.skill", skills[0]?.value ?? "", skills),
    {
      ...numberField("difficulty", "PUPPETS.fields.difficulty", DIFFICULTIES.routine),
      hint: say("PUPPETS.task.scale", DIFFICULTIES),
    },
  ];
  // Each seat reads the command in its own language, so a standard skill goes by its id.
  return askCharacters(
    SKIN,
    fields,
    ({ skill, difficulty }) => `task ${standardSkill(String(skill)) ?? skill} ${difficulty}`,
  );
}
