import type { GameDefinition } from "../data/games.ts";
import type { Field } from "../dom/elements.ts";
import { renderTemplate } from "../dom/templates.ts";
import { valueOf } from "../dom/typed.ts";
import { localize } from "../i18n.ts";
import type { FormField } from "./form-fields.ts";

export type Answers = Readonly<Record<string, string | number | boolean | undefined>>;

export interface Question {
  /** The game whose skin the dialog wears. */
  readonly skin: string | undefined;
  readonly title: string;
  readonly text?: string;
  readonly fields?: readonly FormField[];
  /** The key of the button's string. */
  readonly submit: string;
  /** A line, such as the odds, that follows the answers as they are typed. */
  readonly preview?: (answers: Answers) => string;
}

function answersIn(root: HTMLElement): Answers {
  const fields = [...root.querySelectorAll<Field>(".tp-fields [name]")];
  // A field that held nothing usable has gone back to its first value, which the second reading finds.
  return Object.fromEntries(fields.map((field) => [field.name, valueOf(field) ?? valueOf(field)]));
}

/** Asks in a dialog. Undefined when it is closed, as with Escape. */
export async function ask({ skin, title, text, fields = [], submit, preview }: Question): Promise<Answers | undefined> {
  let answers: Answers | undefined;
  // Foundry cleans a string of the attributes that it does not know, and leaves an element alone.
  const content = document.createElement("div");
  content.innerHTML = await renderTemplate("shared/dialog", { text, formFields: fields, preview: Boolean(preview) });
  content.querySelector(".tp-fields [name]")?.toggleAttribute("autofocus");
  await foundry.applications.api.DialogV2.wait({
    classes: ["tp", "tp-window", "tp-dialog", `tp-${skin}`],
    window: { title },
    position: { width: 400 },
    content,
    buttons: [
      {
        action: "submit",
        label: submit,
        default: true,
        callback: (_event, _button, dialog) => void (answers = answersIn(dialog.element)),
      },
    ],
    render: (_event, { element }) => {
      const output = element.querySelector("output");
      const follow = (): void => {
        const typed = answersIn(element);
        if (output && preview) output.textContent = preview(typed);
      };
      element.addEventListener("change", follow);
      follow();
    },
  });
  return answers;
}

/** Asks before something that cannot be undone. Its strings are `title`, `text` and `submit` under `key`. */
export async function confirmed(
  definition: GameDefinition | undefined,
  key: string,
  values: Record<string, string>,
): Promise<boolean> {
  const question = {
    title: localize(`${key}.title`, values),
    text: localize(`${key}.text`, values),
    submit: `${key}.submit`,
  };
  return (await ask({ skin: definition?.id, ...question })) !== undefined;
}
