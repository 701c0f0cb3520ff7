import type { Data } from "../../protocol.ts";
import { closest, h } from "../../shared/dom.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../i18n.ts";
import { refuse } from "../notifications.ts";
import { track } from "../session.ts";
import { unsupported } from "../strict.ts";
import { FormDataExtended } from "./form-data.ts";
import { mergeOptions, type AppOptions, type FormConfig, type RenderOptions } from "./options.ts";
import { bringToFront, buildFrame, placeWindow, type Frame, type Position } from "./window.ts";

/** Every application that is on the page, by id. */
export const instances = new Map<string, ApplicationV2>();

/** Hooks are named after classes, and those of these hand a module jQuery, not an element. */
const OLDER_CLASSES = ["Application", "FormApplication", "DocumentSheet", "ActorSheet", "ItemSheet", "Dialog"];

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Partial<AppOptions> = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: { frame: true, title: "" },
    position: { width: "auto", height: "auto" },
    actions: {},
    form: {},
  };

  readonly options: AppOptions;
  readonly position: Position;
  #element: HTMLElement | null = null;
  #frame: Frame | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Partial<AppOptions> = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return i18n.localize(this.options.window.title ?? "");
  }

  /** Null until the first render. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }

  get rendered(): boolean {
    return !!this.#element?.isConnected;
  }

  /** Renders and closes take their turn, one at a time. */
  render(given: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    const options = typeof given === "boolean" ? { ...more, force: given } : { ...given };
    return this.#enqueue(() => this.#render(options));
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.rendered) return;
      await this._preClose(options);
      this.element.remove();
      instances.delete(this.id);
      this.#element = null;
      this._onClose(options);
      this.#callHooks("close");
    });
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.rendered && this.#frame) placeWindow(this.element, this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.#frame) bringToFront(this.element);
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    unsupported("submit", options);
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form to submit.`);
    return handler.call(this as never, new SubmitEvent("submit"), form, new FormDataExtended(form));
  }

  protected _initializeApplicationOptions(given: Partial<AppOptions>): AppOptions {
    const classes = this.#lineage().filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    return mergeOptions([...classes.reverse().map((Class) => Class.DEFAULT_OPTIONS), given]);
  }

  protected _canRender(_options: RenderOptions): boolean | void {}
  protected _configureRenderOptions(_options: RenderOptions): void {}
  protected async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _preClose(_options: Data): Promise<void> {}
  protected _onClose(_options: Data): void {}
  protected _onClickAction(_event: PointerEvent, _target: HTMLElement): void {}

  protected async _prepareContext(_options: RenderOptions): Promise<Data> {
    return {};
  }

  protected async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} cannot render: it needs _renderHTML or HandlebarsApplicationMixin.`);
  }

  protected _replaceHTML(result: unknown, content: HTMLElement, _options: RenderOptions): void {
    content.replaceChildren(...([result].flat().filter(Boolean) as Node[]));
  }

  protected _attachFrameListeners(): void {
    for (const type of ["click", "contextmenu"] as const)
      this.element.addEventListener(type, (event) => this.#onClick(event));
    if (!this.form) return;
    this.form.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  protected _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  protected async _onSubmitForm({ handler, closeOnSubmit }: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    if (this.form) await handler?.call(this as never, event, this.form, new FormDataExtended(this.form));
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  #enqueue(step: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => {});
    return track(done).then(() => this);
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.rendered;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    await this._preRender(context, options);
    if (options.isFirstRender) this.#build();
    const result = await this._renderHTML(context, options).catch(refuse);
    this._replaceHTML(result, this.#frame?.content ?? this.element, options);
    if (this.#frame) this.#frame.title.textContent = this.title;
    if (options.isFirstRender) this.#insert();
    if (options.force) this.element.classList.remove("minimized");
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.element, context, options);
  }

  #build(): void {
    const { tag, classes, window } = this.options;
    this.#element = h(tag, { id: this.id, class: classes.join(" "), autocomplete: tag === "form" && "off" });
    if (window.frame) this.#frame = buildFrame(this);
    this._attachFrameListeners();
  }

  /** An application takes the place of the element that has its id, or else joins the body. */
  #insert(): void {
    const placeholder = document.getElementById(this.id);
    if (placeholder) placeholder.replaceWith(this.element);
    else document.body.append(this.element);
    instances.set(this.id, this);
  }

  /** A named action answers the main button alone, and `_onClickAction` a right click too. */
  #onClick(event: PointerEvent): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const name = target.dataset.action ?? "";
    const action = name === "close" ? (): unknown => this.close() : this.options.actions[name];
    if (!action) this._onClickAction(event, target);
    else if (event.button === 0) action.call(this as never, event, target);
  }

  /** This application's class, and each that it extends. */
  #lineage(Class = this.constructor as typeof ApplicationV2): (typeof ApplicationV2)[] {
    return Class === ApplicationV2 ? [Class] : [Class, ...this.#lineage(Object.getPrototypeOf(Class))];
  }

  #callHooks(verb: string, ...args: unknown[]): void {
    for (const { name } of this.#lineage()) {
      if (OLDER_CLASSES.includes(name))
        throw new Error(`A class called ${name} fires ${verb}${name}, which modules take for Foundry's older ${name}.`);
      Hooks.callAll(`${verb}${name}`, this, ...args);
    }
  }
}
