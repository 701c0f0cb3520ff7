import { checkField } from "../../foundry/applications/form-fields.ts";
import { askCharacters } from "../../foundry/applications/request-dialog.ts";
import type { Posted } from "../../foundry/documents/post-card.ts";
import { DANGERS } from "../rules/misfortune.ts";
import { GAME_ID } from "./acting.ts";
import { activityField, hitDiceField, traitField } from "./contest-dialog.ts";

/** The referee asks one or all adventurers for a contest. */
export async function askForContest(): Promise<Posted> {
  const dangers = DANGERS.map((id) => checkField(id, `RETRA.dangers.${id}`, false));
  const fields = [
    traitField("compared", "quick"),
    traitField("also"),
    activityField("other"),
    hitDiceField(1),
    ...dangers,
  ];
  return askCharacters(GAME_ID, fields, (answers) => {
    const words = [
      answers.activity,
      answers.compared,
      answers.also,
      ...DANGERS.filter((id) => answers[id]),
      answers.hitDice,
    ];
    return ["contest", ...words.filter((word) => word !== "none")].join(" ");
  });
}
