import type { Posted } from "../documents/post-card.ts";
import { askFor, playersCharacters } from "../enrichers/requests.ts";
import { localize } from "../i18n.ts";
import { type Answers, ask } from "./dialog.ts";
import { type FormField, selectField } from "./form-fields.ts";

/** The dialog for a request. A game gives the fields that make its command. */
export async function askCharacters(
  gameId: string,
  fields: readonly FormField[],
  commandOf: (answers: Answers) => string,
): Promise<Posted> {
  const characters = playersCharacters(gameId);
  const options = [
    { value: "", label: localize("TP.request.everyone") },
    ...characters.map(({ uuid, name }) => ({ value: uuid, label: name })),
  ];
  const who = selectField("who", "TP.request.who", "", options);
  const answers = await ask({
    skin: gameId,
    title: localize("TP.request.title"),
    submit: "TP.request.submit",
    fields: [...fields, who],
  });
  return (
    answers &&
    askFor(commandOf(answers), answers.who ? characters.filter(({ uuid }) => uuid === answers.who) : undefined)
  );
}
