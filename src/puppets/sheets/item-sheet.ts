import type { FormField } from "../../foundry/applications/form-fields.ts";
import { SystemItemSheet } from "../../foundry/applications/item-sheet.ts";

/** A luggage tag. */
export class PuppetsItemSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = { ...SystemItemSheet.DEFAULT_OPTIONS, classes: ["tp-puppets"] };

  protected async fields(): Promise<FormField[]> {
    return (await import("./item-fields.ts")).itemFields(this.document);
  }
}
