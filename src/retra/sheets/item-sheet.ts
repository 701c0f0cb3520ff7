import { type FormField, modelField } from "../../foundry/applications/form-fields.ts";
import { SystemItemSheet } from "../../foundry/applications/item-sheet.ts";
import { ArmorModel } from "../models/armor.ts";
import { GearModel } from "../models/gear.ts";
import { SpellModel } from "../models/spell.ts";
import { WeaponModel } from "../models/weapon.ts";

export class RetraItemSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["tp-retra"] };

  protected fields(): (FormField | false)[] {
    const item: unknown = this.document.system;
    if (item instanceof GearModel) return [modelField(item, "price"), modelField(item, "quantity", { counter: true })];
    if (item instanceof WeaponModel) {
      return [modelField(item, "price"), item.melee && modelField(item, "feet"), modelField(item, "melee")];
    }
    if (item instanceof ArmorModel) {
      return [
        modelField(item, "price"),
        modelField(item, "weight", { labels: "RETRA.weights" }),
        modelField(item, "worn"),
      ];
    }
    if (!(item instanceof SpellModel)) return [];
    return [
      modelField(item, "level"),
      modelField(item, "effect", { labels: "RETRA.effects" }),
      item.effect !== "described" && modelField(item, "hits"),
      modelField(item, "lost"),
    ];
  }
}
