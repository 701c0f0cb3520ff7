import type { Data } from "../../protocol.ts";
import { parseHtml } from "../../shared/dom.ts";
import { deepClone } from "../../shared/objects.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

export interface Part {
  template: string;
  templates?: string[];
  classes?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

function within(part: HTMLElement, selector: string): Element | null {
  return selector ? part.querySelector(selector) : part;
}

/** Draws an application from `PARTS`. A part is replaced whole: focus and scroll come back, typed text does not. */
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    readonly parts: Record<string, HTMLElement> = {};
    #descriptors: Record<string, Part> = {};

    protected _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    protected async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    protected override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      // Parts are drawn in the order asked for, which need not be that of `PARTS`.
      const parts = (options.parts ?? []).flatMap((id) => {
        const part = this.#descriptors[id];
        return part ? [[id, part] as const] : [];
      });
      await loadTemplates(parts.flatMap(([, { template, templates = [] }]) => [template, ...templates]));
      const rendered: Record<string, HTMLElement> = {};
      for (const [id, { template, classes = [] }] of parts) {
        const html = await renderTemplate(template, await this._preparePartContext(id, context, options));
        const [root, ...extra] = parseHtml(html).children;
        if (!(root instanceof HTMLElement) || extra.length)
          throw new Error(`The part "${id}" must render exactly one element.`);
        root.dataset.applicationPart = id;
        root.classList.add(...classes);
        rendered[id] = document.adoptNode(root);
        customElements.upgrade(root);
      }
      return rendered;
    }

    protected override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [id, element] of Object.entries(result)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const state: PartState = {};
        if (prior) {
          this._preSyncPartState(id, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(id, element, prior, state);
        } else content.append(element);
        this._attachPartListeners(id, element, options);
        this.parts[id] = element;
      }
    }

    protected _preSyncPartState(id: string, _element: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (name) state.focus = `[name="${CSS.escape(name)}"]`;
      state.scrollPositions = (this.#descriptors[id]?.scrollable ?? []).map((selector) => {
        const scroller = within(prior, selector);
        return [selector, scroller?.scrollTop ?? 0, scroller?.scrollLeft ?? 0];
      });
    }

    protected _syncPartState(_id: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) element.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? [])
        within(element, selector)?.scrollTo({ top, left });
    }

    protected _attachPartListeners(_id: string, _element: HTMLElement, _options: RenderOptions): void {}
  };
}
