import { ignoreDoubleClicks } from "../dom/action-event.ts";
import { isField } from "../dom/elements.ts";
import { firstControlIn, keepingFocus, noteOpener } from "../dom/focus.ts";
import { commitField, saveTypedText } from "../dom/input.ts";
import { onControlKey } from "../dom/keys.ts";
import { partialsLoaded } from "../dom/templates.ts";
import { refuse } from "../i18n.ts";

type ApplicationV2 = foundry.applications.api.ApplicationV2;
export type ApplicationOptions = foundry.applications.api.ApplicationV2.DefaultOptions;

/** The longest that a held mouse button delays a render. */
const MAX_HOLD_MS = 1000;

/**
 * What every application of ours adds to a Handlebars one: it can be drawn again at any moment without its user noticing,
 * it saves what was typed before it closes, and a field with `data-change` calls that one of its `actions`.
 * The result is typed as its base, since the type checker gives up on Foundry's classes under two mixins.
 */
export function SystemApplicationMixin<Base extends foundry.applications.api.ApplicationV2.AnyConstructor>(
  Base: Base,
): Base;
export function SystemApplicationMixin(Base: typeof foundry.applications.api.ApplicationV2): unknown {
  return class SystemApplication extends Base {
    /** The HTML last drawn for each part. */
    readonly #drawn = new Map<string, string>();
    #pointerReleased: Promise<void> = Promise.resolve();
    #warnedOfLoss = false;
    #returnFocus: (() => void) | undefined;

    protected override async _prepareContext(
      ...args: Parameters<ApplicationV2["_prepareContext"]>
    ): ReturnType<ApplicationV2["_prepareContext"]> {
      await Promise.all([partialsLoaded(), this.#pointerReleased]);
      return super._prepareContext(...args);
    }

    /** Replaces only the parts that look different, and never one whose editor is open. */
    protected override _replaceHTML(
      parts: Record<string, HTMLElement>,
      content: HTMLElement,
      options: Parameters<ApplicationV2["_replaceHTML"]>[2],
    ): void {
      if (content.childElementCount === 0) this.#drawn.clear();
      const isBeingEdited = (id: string, part: HTMLElement): boolean =>
        part.querySelector("prose-mirror") !== null &&
        content.querySelector(`[data-application-part="${id}"] prose-mirror:is(.active, [aria-invalid])`) !== null;
      for (const part of Object.values(parts)) keepFolds(content, part);
      const changed = Object.entries(parts).filter(
        ([id, part]) => this.#drawn.get(id) !== part.outerHTML && !isBeingEdited(id, part),
      );
      for (const [id, part] of changed) this.#drawn.set(id, part.outerHTML);
      keepingFocus(content, () => super._replaceHTML(Object.fromEntries(changed), content, options));
      // A class set by script, since CSS `:has()` would restyle the whole sheet whenever one part changes.
      this.element.classList.toggle("tp-has-menus", content.querySelector(".tp-menu") !== null);
    }

    /** A window that is opened from the keyboard takes the focus, and gives it back when it closes. */
    protected override async _onFirstRender(...args: Parameters<ApplicationV2["_onFirstRender"]>): Promise<void> {
      await super._onFirstRender(...args);
      const content = this.element.querySelector(".window-content");
      this.#returnFocus = content ? noteOpener() : undefined;
      if (content && this.#returnFocus) firstControlIn(content)?.focus({ preventScroll: true });
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      const { element } = this;
      element.addEventListener("pointerdown", () => (this.#pointerReleased = pointerRelease(element)));
      ignoreDoubleClicks(element);
      element.addEventListener("change", (event) => this.#onChangeAction(event));
      // A window that fits its content may have grown past the screen's edge. A toggle does not bubble.
      element.addEventListener("toggle", () => this.hasFrame && this.rendered && this.setPosition({}), {
        capture: true,
      });
      element.addEventListener("keydown", onControlKey);
      element.addEventListener("keydown", ({ key }) => {
        if (key === "Escape") saveTypedText(element);
      });
    }

    /** Text that is too long to save keeps the window open once, so that it can be shortened. */
    override async close(...args: Parameters<ApplicationV2["close"]>): Promise<this> {
      if (this.rendered) saveTypedText(this.element);
      this.#warnedOfLoss =
        this.rendered && !this.#warnedOfLoss && this.element.querySelector("[aria-invalid]") !== null;
      if (this.#warnedOfLoss) refuse("TP.input.unsaved");
      else {
        await super.close(...args);
        this.#returnFocus?.();
      }
      return this;
    }

    /** Calls the action that a field's `data-change` names, since Foundry calls `actions` only for clicks. */
    #onChangeAction(event: Event): void {
      const field = event.target;
      if (!isField(field)) return;
      const handler = this.options.actions[field.dataset.change ?? ""];
      if (typeof handler === "function" && commitField(field) !== undefined)
        void Reflect.apply(handler, this, [event, field]);
    }
  };
}

/** What the user has unfolded stays so in a part that is drawn again. */
function keepFolds(content: HTMLElement, part: HTMLElement): void {
  for (const fold of part.querySelectorAll<HTMLDetailsElement>("details[data-fold]"))
    fold.open = content.querySelector(`details[data-fold="${fold.dataset.fold}"][open]`) !== null;
}

/** Resolves once the click that has begun is over. A button that is replaced before then would lose its click. */
function pointerRelease({ ownerDocument }: HTMLElement): Promise<void> {
  return new Promise((resolve) => {
    const released = new AbortController();
    const signal = AbortSignal.any([released.signal, AbortSignal.timeout(MAX_HOLD_MS)]);
    signal.addEventListener("abort", () => setTimeout(resolve));
    ownerDocument.addEventListener("pointerup", () => released.abort(), { signal, capture: true });
  });
}
