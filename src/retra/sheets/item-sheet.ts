import type { FormField } from "../../foundry/applications/form-fields.ts";
import { SystemItemSheet } from "../../foundry/applications/item-sheet.ts";

export class RetraItemSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = { ...SystemItemSheet.DEFAULT_OPTIONS, classes: ["tp-retra"] };

  protected async fields(): Promise<FormField[]> {
    return (await import("./item-fields.ts")).itemFields(this.document.system);
  }
}
