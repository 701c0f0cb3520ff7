import { characterOf } from "../data/character.ts";
import type { Posted } from "../documents/post-card.ts";
import { parseCommand } from "../enrichers/commands.ts";
import { askFor, playersCharacters } from "../enrichers/requests.ts";
import { localize } from "../i18n.ts";
import { type Answers, type Fields, ask } from "./dialog.ts";
import { selectField } from "./form-fields.ts";

/** The dialog for a request. A game gives the fields that make its command. */
export async function askCharacters<Asked extends Fields>(
  gameId: string,
  fields: Asked,
  commandOf: (answers: Answers<Asked>) => string,
): Promise<Posted> {
  const characters = playersCharacters(gameId);
  const options = [
    { value: "", label: localize("TP.request.everyone") },
    ...characters.map(({ uuid, name }) => ({ value: uuid, label: name })),
  ];
  const answers = await ask({
    skin: gameId,
    title: localize("TP.request.title"),
    submit: "TP.request.submit",
    fields: { ...fields, who: selectField("TP.request.who", "", options) },
    check: (typed) => {
      const command = parseCommand(commandOf(typed));
      if ("problem" in command) return command.problem;
      const isAnyoneAsked = typed.who || characters.some((actor) => !characterOf(actor)?.isOut);
      return isAnyoneAsked ? undefined : localize("TP.request.nobody");
    },
  });
  if (!answers) return undefined;
  return askFor(commandOf(answers), answers.who ? characters.filter(({ uuid }) => uuid === answers.who) : undefined);
}
