import { askCharacters } from "../../features/requests/index.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { DANGERS } from "../rules/misfortune.ts";
import { GAME_ID } from "./acting.ts";
import { activityField, dangerFields, hitDiceField, traitField } from "./contest-fields.ts";

/** The referee asks one or all adventurers for a contest. */
export async function askForContest(): Promise<Posted> {
  const fields = {
    compared: traitField("compared", "quick"),
    also: traitField("also"),
    activity: activityField("other"),
    hitDice: hitDiceField(1),
    ...dangerFields(DANGERS),
  };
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
