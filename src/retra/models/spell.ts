import { conditionsFrom, givesField } from "../../foundry/data/condition-item.ts";
import { conditionLabel } from "../../foundry/data/conditions.ts";
import { booleanField, choiceField, extendSchema, integerField } from "../../foundry/data/fields.ts";
import { trackedSchema } from "../../foundry/data/history.ts";
import { ItemModel } from "../../foundry/data/item.ts";
import { localize, localizeCount, refuse } from "../../foundry/i18n.ts";
import { canLearn } from "../rules/limits.ts";
import { EFFECTS } from "../rules/spells.ts";
import { adventurerOf } from "./adventurer.ts";
import { MAX_HIT_DICE } from "./contestant.ts";

const schema = extendSchema(trackedSchema, () => ({
  level: integerField(1, 1, MAX_HIT_DICE),
  effect: choiceField(EFFECTS, "described"),
  /** How many it deals or heals. */
  hits: integerField(1, 1),
  /** In feet. 0 is no limit (R34). */
  range: integerField(),
  /** The most that it takes. */
  targets: integerField(1, 1),
  gives: givesField(),
  /** Until a night's rest (R31). */
  lost: booleanField(),
}));
type Schema = ReturnType<typeof schema>;

export class SpellModel extends ItemModel<Schema> {
  static override defineSchema = schema;
  static override LOCALIZATION_PREFIXES = ["RETRA.Spell"];

  override get isIdle(): boolean {
    return this.lost;
  }

  /** Each of its numbers that is worth saying, in words. */
  get numberFacts(): (readonly ["level" | "hits" | "targets" | "range", string])[] {
    const { level, effect, hits, range, targets } = this;
    const dealt = { hits: localizeCount("RETRA.hits", hits) };
    const facts = [
      ["level", localize("RETRA.facts.level", { level })],
      ["hits", effect === "described" ? "" : localize(`RETRA.facts.${effect}`, dealt)],
      ["targets", targets > 1 ? localize("RETRA.facts.targets", { count: targets }) : ""],
      ["range", range > 0 ? localize("RETRA.facts.range", { feet: range }) : ""],
    ] as const;
    return facts.filter(([, text]) => text);
  }

  get facts(): string[] {
    const texts = this.numberFacts.map(([, text]) => text);
    // The conditions that it gives follow what it deals or heals.
    return texts.toSpliced(this.effect === "described" ? 1 : 2, 0, ...conditionsFrom(this).map(conditionLabel));
  }

  /** Why an adventurer cannot learn it, if they cannot (R13). */
  barFor(actor: Actor.Implementation | null, level: number = this.level): string | undefined {
    const clever = adventurerOf(actor)?.traits.clever;
    if (!clever || canLearn(level, clever)) return undefined;
    return localize("RETRA.limits.spell", { name: this.parent.name, level, limit: clever.limit });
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
