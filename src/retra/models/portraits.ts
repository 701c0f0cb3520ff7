/** The galleries, as drawn by `content/retra/pictures.yaml`. */
import { portraitsIn } from "../../features/portraits/index.ts";

/** The samples and the ready-made adventurers wear these faces from files of their own. */
const TWINS: Readonly<Record<string, readonly string[]>> = {
  swordswoman: ["tokens/hero", "adventurer/swordwoman"],
  wizard: ["tokens/wizard", "adventurer/wizard-face"],
  scout: ["adventurer/hood"],
};

export const ADVENTURER_PORTRAITS = portraitsIn(
  "people",
  `swordsman swordswoman archer pikeman guard knight soldier barbarian northerner dwarf elf gnome wizard
    witch warlock monk nun thief scout bandit farmer cook miner smith`,
).map((portrait) => ({ ...portrait, twins: TWINS[portrait.name] }));

export const CREATURE_PORTRAITS = portraitsIn(
  "creatures",
  `ant ape bandit basilisk bat bear bee beetle berserker boar centaur centipede crab crocodile
  cultist cyclops demon devil dragon dwarf elemental elf gargoyle ghost ghoul gnoll gnome goblin
  golem griffon harpy hound hydra imp knight kobold lich lion lizard medusa minotaur mummy mushroom
  octopus ogre ooze orc pixie rat scorpion shark skeleton snake spectre spider toad treant troll
  unicorn vampire werewolf witch wolf worm wraith wyvern zombie`,
);
