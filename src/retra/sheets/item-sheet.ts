import type { FormField } from "../../foundry/sheets/form-fields.ts";
import { ItemSheet } from "../../foundry/sheets/item-sheet.ts";

export class RetraItemSheet extends ItemSheet {
  static override DEFAULT_OPTIONS = { ...ItemSheet.DEFAULT_OPTIONS, classes: ["tp-retra"] };

  protected async fields(): Promise<FormField[]> {
    return (await import("./item-fields.ts")).itemFields(this.document.system);
  }
}
