import type { Posted } from "../../foundry/cards/post.ts";
import { askCharacters } from "../../foundry/requests.ts";
import { checkField } from "../../foundry/sheets/form-fields.ts";
import { DANGERS } from "../rules/misfortune.ts";
import { SKIN } from "./acting.ts";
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
  return askCharacters(SKIN, fields, (answers) => {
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
