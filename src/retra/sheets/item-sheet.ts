import {
  type FormField,
  checkField,
  numberField,
  optionsFor,
  selectField,
} from "../../foundry/applications/form-fields.ts";
import { SystemItemSheet } from "../../foundry/applications/item-sheet.ts";
import { ArmorModel } from "../models/armor.ts";
import { MAX_HIT_DICE } from "../models/contestant.ts";
import { GearModel } from "../models/gear.ts";
import { MAX_COINS, priceOf } from "../models/goods.ts";
import { SpellModel } from "../models/spell.ts";
import { WeaponModel } from "../models/weapon.ts";
import { WEIGHTS } from "../rules/fight.ts";
import { EFFECTS } from "../rules/spells.ts";

export class RetraItemSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = { ...SystemItemSheet.DEFAULT_OPTIONS, classes: ["tp-retra"] };

  protected fields(): FormField[] {
    return itemFields(this.document.system);
  }
}

/** The path and the label of a field of `system`. */
export function own(key: string): [string, string] {
  return [`system.${key}`, `RETRA.fields.${key}`];
}

function itemFields(system: unknown): FormField[] {
  const price = priceOf(system);
  const sold = price !== undefined && numberField(...own("price"), price, 0, MAX_COINS);
  return [sold, ...fieldsOf(system)].filter((field) => field !== false);
}

function fieldsOf(system: unknown): (FormField | false)[] {
  if (system instanceof GearModel) return [numberField(...own("quantity"), system.quantity, 0)];
  if (system instanceof WeaponModel) {
    return [system.melee && numberField(...own("feet"), system.feet, 0), checkField(...own("melee"), system.melee)];
  }
  if (system instanceof ArmorModel) {
    return [
      selectField(...own("weight"), system.weight, optionsFor("RETRA.weights", WEIGHTS)),
      checkField(...own("worn"), system.worn),
    ];
  }
  if (!(system instanceof SpellModel)) return [];
  return [
    numberField(...own("level"), system.level, 1, MAX_HIT_DICE),
    selectField(...own("effect"), system.effect, optionsFor("RETRA.effects", EFFECTS)),
    system.effect !== "described" && numberField(...own("hits"), system.hits, 1),
    checkField(...own("lost"), system.lost),
  ];
}
