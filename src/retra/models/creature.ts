import { choiceField, extendSchema } from "../../foundry/data/fields.ts";
import { ARMOR, type Role, WEIGHTS } from "../rules/fight.ts";
import type { Trait, TraitId } from "../rules/traits.ts";
import { ContestantModel, contestantSchema } from "./contestant.ts";
import { traitsField } from "./traits.ts";

export const HIDES = ["none", ...WEIGHTS] as const;

/** As in `content/retra/pictures.yaml`. */
const PORTRAITS = `ant ape bandit basilisk bat bear bee beetle berserker boar centaur centipede crab crocodile
  cultist cyclops demon devil dragon dwarf elemental elf gargoyle ghost ghoul gnoll gnome goblin
  golem griffon harpy hound hydra imp knight kobold lich lion lizard medusa minotaur mummy mushroom
  octopus ogre ooze orc pixie rat scorpion shark skeleton snake spectre spider toad treant troll
  unicorn vampire werewolf witch wolf worm wraith wyvern zombie`.split(/\s+/);

const schema = extendSchema(contestantSchema, () => ({
  traits: traitsField(),
  /** Its hide, or what it wears, with no need of an item. */
  armor: choiceField(HIDES, "none"),
}));

/** A monster, a beast or a person whom the referee plays. Its attacks are weapons and spells. */
export class CreatureModel extends ContestantModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  override get portraits(): readonly string[] {
    return PORTRAITS;
  }

  get role(): Role {
    return "creature";
  }

  trait(id: TraitId): Trait {
    return this.traits[id];
  }

  override get protection(): number {
    return Math.max(super.protection, this.armor === "none" ? 0 : ARMOR[this.armor]);
  }
}
