import DOMPurify from "dompurify";
import { h, icon, parseHtml, type Child } from "../../shared/dom.ts";
import { say } from "../../shared/words.ts";
import { i18n } from "../i18n.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";
import type { AppOptions } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  default?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

interface DialogOptions extends Partial<AppOptions> {
  /** A string is cleaned, and an element is trusted. */
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  rejectClose?: boolean;
  ok?: Partial<DialogButton>;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
  render?(event: Event, dialog: DialogV2): void;
  submit?(result: unknown, dialog: DialogV2): unknown;
  close?(event: Event, dialog: DialogV2): unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<AppOptions> = { id: "dialog-{id}", tag: "dialog", classes: ["dialog"] };
  declare readonly options: AppOptions & DialogOptions;

  /** Resolves to what the pressed button's callback gives, or its action; to null if the dialog is closed. */
  static wait(options: DialogOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const close = (event: Event, dialog: DialogV2): void => {
        const result = options.close?.(event, dialog);
        if (options.rejectClose) reject(new Error("The dialog was closed without an answer."));
        else resolve(result ?? null);
      };
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      new this({ ...options, submit, close }).render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...options }: DialogOptions): Promise<unknown> {
    return this.wait({
      ...options,
      buttons: [{ action: "ok", label: say("Confirm"), default: true, ...ok }, ...buttons],
    });
  }

  static input(options: DialogOptions): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...options.ok } });
  }

  static confirm({ yes, no, buttons: more = [], ...options }: DialogOptions): Promise<unknown> {
    const buttons = [
      { action: "yes", label: say("Yes"), callback: () => true, ...yes },
      { action: "no", label: say("No"), default: !yes?.default, callback: () => false, ...no },
    ];
    return this.wait({ ...options, buttons: [...buttons, ...more] });
  }

  protected override async _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.options;
    if (!buttons.length) throw new Error("A dialog needs at least one button.");
    const controls = buttons.map(({ action, label, icon: name, default: autofocus }) =>
      h(
        "button",
        { type: "submit", "data-action": action, autofocus },
        name && icon(name),
        h("span", i18n.localize(label)),
      ),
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
    this.options.close?.(new Event("close"), this);
  }

  async #press(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const pressed = event.submitter as HTMLButtonElement;
    for (const control of this.element.querySelectorAll("footer button")) control.toggleAttribute("disabled", true);
    const button = this.options.buttons?.find(({ action }) => action === pressed.dataset.action);
    await this.options.submit?.((await button?.callback?.(event, pressed, this)) ?? button?.action, this);
    await this.close({ submitted: true });
  }
}

/** What was entered in these fields, or null if the dialog is closed. */
export function askFor(title: string, fields: Child[], label = say("Confirm")): Promise<FormData | null> {
  const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormData(form);
  return DialogV2.prompt({
    window: { title },
    content: h("div", ...fields),
    ok: { label, callback },
  }) as Promise<FormData | null>;
}
