import { characterOf } from "../data/character.ts";
import { partyOf, whyNoParty } from "../data/party.ts";
import type { Posted } from "../documents/post-card.ts";
import { parseCommand } from "../enrichers/commands.ts";
import { askFor } from "../enrichers/requests.ts";
import { localize, refuse } from "../i18n.ts";
import { type Answers, type Fields, ask } from "./dialog.ts";
import { actorBoxes, ticked } from "./form-fields.ts";

/** The dialog for a request. A game gives the fields that make its command. */
export async function askCharacters<Asked extends Fields>(
  gameId: string,
  fields: Asked,
  commandOf: (answers: Answers<Asked>) => string,
): Promise<Posted> {
  const party = partyOf(gameId);
  if (party.length === 0) return refuse(whyNoParty(gameId, "TP.request.nobody"));
  const boxes = actorBoxes(party, (actor) => !characterOf(actor)?.isOut);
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
