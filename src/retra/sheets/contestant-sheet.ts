import { SystemActorSheet } from "../../foundry/applications/actor-sheet.ts";
import { isInput } from "../../foundry/dom/elements.ts";
import { templatePath } from "../../foundry/dom/templates.ts";
import { refuse } from "../../foundry/i18n.ts";
import { overruled } from "../actions/acting.ts";
import { SpellModel } from "../models/spell.ts";
import { MAX_RATING, formatTrait, parseTrait } from "../rules/trait-text.ts";

/** A page of the zine for an adventurer, a creature or an obstacle. */
export class ContestantSheet extends SystemActorSheet {
  static override DEFAULT_OPTIONS = { ...SystemActorSheet.DEFAULT_OPTIONS, classes: ["tp-retra"] };

  static override PARTS = {
    masthead: { template: templatePath("retra/masthead") },
    play: { template: templatePath("retra/play") },
    notes: { template: templatePath("shared/notes") },
  };

  protected async view(): Promise<object> {
    return (await import("./contestant-view.ts")).contestantView(this.actor);
  }

  /** A trait is typed as it reads: "10/4" (R8). */
  protected override _onChangeForm(...args: Parameters<SystemActorSheet["_onChangeForm"]>): void {
    const field = args[1].target;
    if (!isInput(field) || !("trait" in field.dataset) || !this.isEditable) return super._onChangeForm(...args);
    const parsed = parseTrait(field.value);
    if (parsed.ok) void this.actor.update({ [field.name]: parsed.trait });
    else refuse(`RETRA.traitErrors.${parsed.error}`, { typed: field.value, most: MAX_RATING });
    field.value = parsed.ok ? formatTrait(parsed.trait) : field.defaultValue;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const system: unknown = item.system;
    const problem = item.parent !== this.actor && system instanceof SpellModel && system.barFor(this.actor);
    return problem && !(await overruled(problem)) ? null : super._onDropItem(event, item);
  }
}
