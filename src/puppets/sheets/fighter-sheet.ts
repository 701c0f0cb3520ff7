import { SystemActorSheet } from "../../foundry/applications/actor-sheet.ts";
import { templatePath } from "../../foundry/dom/templates.ts";
import { skillsOf } from "../models/loadout.ts";
import { SkillModel } from "../models/skill.ts";

/** A boarding pass for a puppet, and the same for a local with its numbers open to typing. */
export class FighterSheet extends SystemActorSheet {
  static override DEFAULT_OPTIONS = { ...SystemActorSheet.DEFAULT_OPTIONS, classes: ["tp-puppets"] };

  static override PARTS = {
    pass: { template: templatePath("puppets/pass") },
    play: { template: templatePath("puppets/play") },
    notes: { template: templatePath("shared/notes") },
  };

  /** Downloaded with the templates, when a sheet is first opened. */
  protected async view(): Promise<object> {
    return (await import("./fighter-view.ts")).fighterView(this.actor);
  }

  /** A skill that the fighter has already takes the dropped one's points, and is not listed twice. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { system } = item;
    const twin =
      item.parent !== this.actor &&
      system instanceof SkillModel &&
      skillsOf(this.actor).find((skill) => skill.answersTo(system.skill === "custom" ? item.name : system.skill));
    if (!twin || !this.isEditable) return super._onDropItem(event, item);
    await twin.parent.update({ system: { points: Math.max(twin.points, system.points, 1) } });
    return twin.parent;
  }
}
