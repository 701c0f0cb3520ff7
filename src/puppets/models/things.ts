/** The pictures that a piece of equipment takes from its name, as drawn by `content/puppets/pictures.yaml`. */
import { systemPath } from "../../foundry/system.ts";
import type { Use } from "../rules/equipment.ts";

/** By what the item works as, so that a sling for a broken arm is not drawn as a weapon. */
export const THINGS: Readonly<Record<Use, readonly string[]>> = {
  ranged: ["sling", "bow", "crossbow", "javelin", "stone", "musket", "rifle", "pistol", "blaster"],
  melee: ["sword", "dagger", "spear", "trident", "club", "mace", "axe", "staff", "whip"],
  explosive: ["fire", "bomb", "keg"],
  armor: ["shield", "mail", "breastplate", "leather", "toga"],
  healing: ["wine", "potion", "herb", "bandage"],
  tool: ["rope", "hammer", "scroll", "abacus", "lyre"],
};

export function thingPicture(id: string): string {
  return systemPath(`assets/puppets/things/${id}.svg`);
}
