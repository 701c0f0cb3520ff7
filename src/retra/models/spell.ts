import { type Choice, type Flag, type Whole, choice, flag, whole } from "../../foundry/fields.ts";
import { ItemModel, type ItemSchema } from "../../foundry/models/item.ts";
import { counted, refuse, say } from "../../foundry/text.ts";
import { canLearn } from "../rules/limits.ts";
import { EFFECTS, type Effect } from "../rules/spells.ts";
import { adventurerOf } from "./adventurer.ts";
import { MOST_HIT_DICE } from "./contestant.ts";

type Schema = ItemSchema & {
  level: Whole;
  effect: Choice<Effect>;
  /** How many it deals or heals. */
  hits: Whole;
  /** Until a night's rest (R31). */
  lost: Flag;
};

export class SpellModel extends ItemModel<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      level: whole(1, 1, MOST_HIT_DICE),
      effect: choice(EFFECTS, "described"),
      hits: whole(1, 1),
      lost: flag(),
    };
  }

  get facts(): string[] {
    const level = say("RETRA.facts.level", { level: this.level });
    if (this.effect === "described") return [level];
    return [level, say(`RETRA.facts.${this.effect}`, { hits: counted("RETRA.hits", this.hits) })];
  }

  /** Why an adventurer cannot learn it, if they cannot (R13). */
  barFor(actor: Actor.Implementation | null, level: number = this.level): string | undefined {
    const clever = adventurerOf(actor)?.traits.clever;
    if (!clever || canLearn(level, clever)) return undefined;
    return say("RETRA.limits.spell", { name: this.parent.name, level, limit: clever.limit });
  }

  protected override async _preCreate(...args: Parameters<ItemModel<Schema>["_preCreate"]>): Promise<boolean | void> {
    return this.allows(this.level) && super._preCreate(...args);
  }

  protected override async _preUpdate(...args: Parameters<ItemModel<Schema>["_preUpdate"]>): Promise<boolean | void> {
    const level = Number(foundry.utils.getProperty(args[0], "system.level"));
    return (!(level > this.level) || this.allows(level)) && super._preUpdate(...args);
  }

  /** The referee can overrule (R14). */
  private allows(level: number): boolean {
    const problem = game.user.isGM ? undefined : this.barFor(this.parent.actor, level);
    if (problem) refuse("RETRA.limits.refused", { problem });
    return !problem;
  }
}
