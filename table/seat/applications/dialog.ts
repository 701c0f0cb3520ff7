import DOMPurify from "dompurify";
import { h, parseHtml, type Child } from "../../shared/dom.ts";
import { i18n } from "../i18n.ts";
import { ApplicationV2 } from "./application.ts";
import type { AppOptions } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  default?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

interface DialogOptions extends Partial<AppOptions> {
  /** A string is cleaned, and an element is trusted. */
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  render?(event: Event, dialog: DialogV2): void;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<AppOptions> = { id: "dialog-{id}", tag: "dialog", classes: ["dialog"] };
  declare readonly options: AppOptions & DialogOptions;
  readonly #answer = Promise.withResolvers<unknown>();

  /** Resolves to what the pressed button's callback gives, or its action; to null if the dialog is closed. */
  static async wait(options: DialogOptions): Promise<unknown> {
    return (await new this(options).render({ force: true })).#answer.promise;
  }

  protected override async _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.options;
    if (!buttons.length) throw new Error("A dialog needs at least one button.");
    const controls = buttons.map(({ action, label, default: autofocus }) =>
      h("button", { type: "submit", "data-action": action, autofocus }, h("span", i18n.localize(label))),
    );
    const html = typeof content === "string" ? DOMPurify.sanitize(content, { SANITIZE_DOM: false }) : content.innerHTML;
    return h(
      "form.dialog-form.standard-form",
      { autocomplete: "off", onsubmit: (event: SubmitEvent) => this.#press(event) },
      h("div.dialog-content.standard-form", parseHtml(html)),
      h("footer.form-footer", ...controls),
    );
  }

  protected override async _onRender(): Promise<void> {
    this.element.toggleAttribute("open", true);
    this.element.ariaLabel = this.title;
    this.options.render?.(new Event("render"), this);
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  protected override _onClose(): void {
    this.#answer.resolve(null);
  }

  async #press(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const pressed = event.submitter as HTMLButtonElement;
    for (const control of this.element.querySelectorAll("footer button")) control.toggleAttribute("disabled", true);
    const button = this.options.buttons?.find(({ action }) => action === pressed.dataset.action);
    this.#answer.resolve((await button?.callback?.(event, pressed, this)) ?? button?.action);
    await this.close();
  }
}

/** What was entered in these fields, or null if the dialog is closed. */
export function askFor(title: string, ...fields: Child[]): Promise<FormData | null> {
  const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormData(form);
  const buttons = [{ action: "ok", label: "Confirm", default: true, callback }];
  return DialogV2.wait({ window: { title }, content: h("div", ...fields), buttons }) as Promise<FormData | null>;
}

export async function askWhether(title: string, question: string): Promise<boolean> {
  const buttons = [
    { action: "yes", label: "Yes" },
    { action: "no", label: "No", default: true },
  ];
  return (await DialogV2.wait({ window: { title }, content: h("div", h("p", question)), buttons })) === "yes";
}
