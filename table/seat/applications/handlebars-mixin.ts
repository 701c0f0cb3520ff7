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

/** Replaces a part whole: focus and scroll come back, typed text does not. The selector "" is the part itself. */
function replacePart(prior: HTMLElement, next: HTMLElement, scrollable: string[] = []): void {
  const within = (part: HTMLElement, selector: string): Element | null =>
    selector ? part.querySelector(selector) : part;
  const focused = prior.querySelector(":focus");
  const key = focused?.id ? "id" : "name";
  const identity = focused?.getAttribute(key);
  const scrolled = scrollable.map((selector) => {
    const scroller = within(prior, selector);
    return { selector, top: scroller?.scrollTop ?? 0, left: scroller?.scrollLeft ?? 0 };
  });
  prior.replaceWith(next);
  if (identity) next.querySelector<HTMLElement>(`[${key}="${CSS.escape(identity)}"]`)?.focus();
  for (const { selector, ...position } of scrolled) within(next, selector)?.scrollTo(position);
}

/** Draws an application from `PARTS`. */
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};

    protected _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    protected async _preparePartContext(_id: string, context: Data, _options: RenderOptions): Promise<Data> {
      return context;
    }

    protected override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const parts = Object.entries(this.#descriptors).filter(([id]) => options.parts?.includes(id));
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
        if (prior) replacePart(prior, element, this.#descriptors[id]?.scrollable);
        else content.append(element);
        this._attachPartListeners(id, element, options);
      }
    }

    protected _attachPartListeners(_id: string, _element: HTMLElement, _options: RenderOptions): void {}
  };
}
