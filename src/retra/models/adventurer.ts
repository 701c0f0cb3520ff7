import type { Choice, Flag, Group, List, Text, Whole } from "../../foundry/fields.ts";
import { choice, flag, group, list, text, whole } from "../../foundry/fields.ts";
import { say } from "../../foundry/text.ts";
import { ABILITIES, type Ability, type Activity, CLASSES, type ClassId } from "../rules/classes.ts";
import { isKeyAbility, isUntrained } from "../rules/classes.ts";
import type { Side } from "../rules/contest.ts";
import type { Role } from "../rules/fight.ts";
import { canHire } from "../rules/limits.ts";
import type { Danger } from "../rules/misfortune.ts";
import { type Intrinsic, TRAITS, type Trait, type TraitId } from "../rules/traits.ts";
import { ContestantModel, type ContestantSchema } from "./contestant.ts";
import { MOST_COINS } from "./goods.ts";
import { type TraitsField, traitsField } from "./traits.ts";

type Schema = ContestantSchema & {
  classId: Choice<ClassId>;
  level: Whole;
  traits: TraitsField;
  /** The key ability counts as trained whatever this says (R7). */
  training: Group<Record<Ability, Flag>>;
  cursed: Flag;
  coins: Whole;
  henchmen: List<Group<{ name: Text; level: Whole }>>;

  /** The traits that the builder has rolled, which stand (R12). */
  rolled: List<Choice<TraitId>>;
  /** Ready to play, so the sheet no longer offers the builder. */
  made: Flag;

  /** Above 0, the trait holds its one check (R24). Each card that earns it counts, so undoing one leaves the others'. */
  checks: Group<Record<Intrinsic, Whole>>;
  /** What this adventure has to show so far (R27). `purse` is the coins at the end of the last one. */
  deeds: Group<{ classSuccess: Flag; greaterFoes: Whole; purse: Whole }>;
  /** How many have ended. */
  adventures: Whole;
};

export class AdventurerModel extends ContestantModel<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      classId: choice(CLASSES, "hero"),
      level: whole(1, 1),
      traits: traitsField(),
      training: group({ combat: flag(), talent: flag(), magic: flag() }),
      cursed: flag(),
      coins: whole(0, 0, MOST_COINS),
      henchmen: list(group({ name: text(), level: whole(1) })),
      rolled: list(choice(TRAITS, "size")),
      made: flag(),
      checks: group({ mighty: whole(), clever: whole(), quick: whole(), charming: whole() }),
      deeds: group({ classSuccess: flag(), greaterFoes: whole(), purse: whole(0, 0, MOST_COINS) }),
      adventures: whole(),
    };
  }

  get role(): Role {
    return "adventurer";
  }

  trait(id: TraitId): Trait {
    return this.traits[id];
  }

  override sideIn(activity: Activity, compared: TraitId | undefined): Side {
    return { ...super.sideIn(activity, compared), level: this.level, keyAbility: isKeyAbility(this.classId, activity) };
  }

  /** The dangers that the sheet knows of (R18). */
  dangersIn(activity: Activity): Danger[] {
    const training = ABILITIES.filter((ability) => this.training[ability]);
    const dangers: Danger[] = isUntrained(this.classId, training, activity) ? ["untrained"] : [];
    return this.cursed ? [...dangers, "cursed"] : dangers;
  }

  /** Why a henchman would not serve them, if so (R13). */
  barFor({ name, level }: { name: string; level: number }): string | undefined {
    const { charming } = this.traits;
    return canHire(level, charming) ? undefined : say("RETRA.limits.henchman", { name, level, limit: charming.limit });
  }

  override most(field: string): number {
    return field === "deeds.purse" ? MOST_COINS : super.most(field);
  }
}

export function adventurerOf(actor: Actor.Implementation | null | undefined): AdventurerModel | undefined {
  const system: unknown = actor?.system;
  return system instanceof AdventurerModel ? system : undefined;
}
