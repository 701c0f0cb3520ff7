import { itemsOf } from "../../foundry/data/item.ts";
import { refuse } from "../../foundry/i18n.ts";
import { type Suit, conditionOf, protectionOf } from "../rules/fight.ts";
import { adventurerOf } from "./adventurer.ts";
import { ArmorModel } from "./armor.ts";

/** Only a hit kills, and the dead stay dead (R30). A change of armor that would do otherwise is refused. */
export function mayChangeArmor(suit: ArmorModel, change: Partial<Suit>): boolean {
  const wearer = adventurerOf(suit.parent.actor);
  if (!wearer) return true;
  const others = itemsOf(wearer.parent, ArmorModel).filter((other) => other !== suit);
  const armor = Math.max(...[...others, { worn: suit.worn, weight: suit.weight, ...change }].map(protectionOf));
  // The prepared count is capped by the armor worn now.
  const dead = conditionOf({ ...wearer.body, armor }, wearer.toObject().hits.value) === "dead";
  if (dead === (wearer.condition === "dead")) return true;
  return refuse("RETRA.limits.armor", { name: wearer.parent.name }) ?? false;
}
