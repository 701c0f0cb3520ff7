import { itemModelOf } from "../data/item.ts";
import { isField } from "../dom/elements.ts";
import { enrich } from "../dom/enrich.ts";
import { clickByKey } from "../dom/press.ts";
import { partialsLoaded, templatePath } from "../dom/templates.ts";
import { saveField } from "../dom/typed.ts";
import { localize } from "../i18n.ts";
import type { FormField } from "./form-fields.ts";
import { Steady } from "./steady.ts";

// Typed as the base class, for the same reason as in actor-sheet.ts.
const Base: typeof foundry.applications.sheets.ItemSheetV2 = foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ItemSheetV2,
);
type Base = foundry.applications.sheets.ItemSheetV2;

/** Every item has the same sheet. A game says which fields it shows. */
export abstract class SystemItemSheet extends Base {
  static override DEFAULT_OPTIONS = {
    classes: ["tp", "tp-window", "tp-item-sheet"],
    position: { width: 440 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  static PARTS = {
    item: { template: templatePath("shared/item") },
    notes: { template: templatePath("shared/notes") },
  };

  private readonly steady = new Steady();

  protected abstract fields(): FormField[];

  protected override async _prepareContext(
    ...args: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    await Promise.all([partialsLoaded(), this.steady.whenReleased()]);
    const item = this.document;
    const { notes = "", facts = [] } = (item.limited ? undefined : itemModelOf(item)) ?? {};
    const shown = {
      item,
      kind: localize(`TYPES.Item.${item.type}`),
      facts,
      formFields: item.limited ? [] : this.fields(),
      notes,
      notesShown: await enrich(notes, item),
    };
    return { ...(await super._prepareContext(...args)), ...shown };
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: Parameters<Base["_replaceHTML"]>[2],
  ): void {
    this.steady.replace(parts, content, this.isEditable, (changed) => super._replaceHTML(changed, content, options));
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.steady.watch(this.element);
    this.element.addEventListener("keydown", clickByKey);
  }

  /** Foundry submits the whole form when a picture is chosen, and the other fields have saved themselves. */
  protected override _processFormData(...[, , { object }]: Parameters<Base["_processFormData"]>): object {
    return { img: object.img };
  }

  protected override _onChangeForm(...args: Parameters<Base["_onChangeForm"]>): void {
    const field = args[1].target;
    if (isField(field) && this.isEditable) void saveField(this.document, field.name, field);
    else super._onChangeForm(...args);
  }
}
