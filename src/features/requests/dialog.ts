import { type Answers, type Fields, ask } from "../../foundry/applications/dialog.ts";
import { actorBoxes, ticked } from "../../foundry/applications/form-fields.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { isOut, stateOf } from "../../foundry/combat/state.ts";
import { parseCommand } from "../../foundry/data/commands.ts";
import { partyOf, whyNoParty } from "../../foundry/data/party.ts";
import { localize, refuse } from "../../foundry/i18n.ts";
import { askFor } from "./requests.ts";

/** The dialog for a request. A game gives the fields that make its command. */
export async function askCharacters<Asked extends Fields>(
  gameId: string,
  fields: Asked,
  commandOf: (answers: Answers<Asked>) => string,
): Promise<Posted> {
  const party = partyOf(gameId);
  if (party.length === 0) return refuse(whyNoParty(gameId, "TP.request.nobody"));
  const boxes = actorBoxes(party, (actor) => !isOut(stateOf(actor)));
  const answers = await ask({
    skin: gameId,
    title: localize("TP.request.title"),
    submit: "TP.request.submit",
    fields: { ...fields, ...boxes },
    check: (typed) => {
      const command = parseCommand(commandOf(typed));
      if ("problem" in command) return command.problem;
      return ticked(party, typed).length > 0 ? undefined : localize("TP.request.noneTicked");
    },
  });
  return answers && askFor(commandOf(answers), ticked(party, answers));
}
