/** The galleries, as drawn by `content/retra/pictures.yaml`. */
import { portraitsIn } from "../../foundry/data/portrait.ts";

export const ADVENTURER_PORTRAITS = portraitsIn(
  "people",
  `swordsman/fighter/mercenary swordswoman archer/bowman pikeman/spearman guard knight/squire
    soldier barbarian northerner dwarf elf gnome wizard/mage witch warlock/apprentice
    monk/priest/cleric nun thief/rogue scout/guide bandit farmer/porter cook miner smith`,
);

export const CREATURE_PORTRAITS = portraitsIn(
  "creatures",
  `ant ape bandit basilisk bat bear bee beetle berserker boar centaur centipede crab crocodile
  cultist cyclops demon devil dragon dwarf elemental elf gargoyle ghost ghoul gnoll gnome goblin
  golem griffon harpy hound hydra imp knight kobold lich lion lizard medusa minotaur mummy mushroom
  octopus ogre ooze orc pixie rat scorpion shark skeleton snake spectre spider toad treant troll
  unicorn vampire werewolf witch wolf worm wraith wyvern zombie`,
);
