/** Seeded characters and foes for each game, and what else the bench must know of it. */
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { puppets, retra } from "../../src/rules.ts";
import type { Data } from "../../table/protocol.ts";

export type Random = () => number;

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return () => uniformFloat64(generator);
}

export function between(least: number, most: number, random: Random): number {
  return least + Math.floor(random() * (most - least + 1));
}

export function many<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}

export interface Cast {
  readonly id: string;
  readonly title: string;
  /** A player's character, who carries so many things beyond a usual kit. */
  character(random: Random, extras: number): Data;
  foe(random: Random): Data;
  /** A foe whom any character's attack wounds, and does not kill, with these dice. */
  readonly target: Data;
  readonly dice: number[];
  /** One of a squad, whose weapon reaches across any map. */
  readonly soldier: Data;
  /** The name of the attack, as a `data-action` and in the macros' API. */
  readonly attack: string;
  readonly request: string;
  /** A macro that opens the builder, and the `data-action` of a choice in it. */
  readonly builder: { readonly open: string; readonly choice: string };
}

function equipment(system: { kind: string; points: number }): Data {
  return { type: "equipment", name: `A ${system.kind} thing`, system };
}

function skill(id: string, points: number): Data {
  return { type: "skill", name: id, system: { skill: id, points } };
}

export const PUPPETS: Cast = {
  id: "puppets",
  title: "Time Puppets",
  character(random, extras) {
    const build = puppets.surprise(random);
    const more = many(extras, () => ({ kind: puppets.KINDS[between(0, 7, random)]!, points: between(1, 3, random) }));
    const items = [
      ...Object.entries(build.skills).map(([id, points]) => skill(id, points)),
      ...[...build.equipment, ...more].map(equipment),
      { type: "talent", name: build.talent, system: { talent: build.talent } },
    ];
    return { type: "puppet", items };
  },
  foe(random) {
    const { armor, capacity, points, weapon } = localOf(random);
    const items = [skill("rangedWeapon", points), skill("meleeWeapon", points), equipment(weapon)];
    return { type: "local", system: { armor, wounds: { max: capacity }, revealed: random() < 0.5 }, items };
  },
  target: { type: "local", system: { armor: 12, wounds: { max: 5 }, revealed: true } },
  dice: [6, 6],
  soldier: { type: "local", items: [skill("rangedWeapon", 3), equipment({ kind: "rangedFast", points: 3 })] },
  attack: "attack",
  request: "task crafting routine",
  builder: { open: "await game.system.api.build()", choice: "talent" },
};

/** A local of about the strength of those in the compendium. */
export function localOf(random: Random): {
  armor: number;
  capacity: number;
  points: number;
  weapon: { kind: puppets.Kind; points: number };
} {
  return {
    armor: between(10, 14, random),
    capacity: between(3, 5, random),
    points: between(1, 3, random),
    weapon: { kind: puppets.KINDS[between(0, 3, random)]!, points: between(1, 3, random) },
  };
}

function adventurerOf(random: Random): retra.Adventurer {
  return retra.randomAdventurer(() => between(1, 6, random));
}

export const RETRA: Cast = {
  id: "retra",
  title: "Retra",
  character(random, extras) {
    const { classId, traits, coins } = adventurerOf(random);
    const more = many(4 + extras, () => ["weapon", "spell", "gear", "gear"][between(0, 3, random)]);
    const items = ["weapon", "armor", ...more].map((type, index) => ({ type, name: `A ${type}, number ${index}` }));
    return {
      type: "adventurer",
      system: { classId, traits, coins, hitDice: between(1, 3, random), made: true },
      items,
    };
  },
  foe(random) {
    const system = { traits: adventurerOf(random).traits, hitDice: between(1, 4, random), revealed: random() < 0.5 };
    return { type: "creature", system, items: [{ type: "weapon", name: "Bite" }] };
  },
  target: { type: "creature", system: { hitDice: 4, revealed: true } },
  dice: [6, ...many(2 * retra.MAX_DICE, () => 3)],
  soldier: { type: "creature", items: [{ type: "weapon", name: "Bow", system: { melee: false } }] },
  attack: "strike",
  request: "contest talent clever 2",
  builder: {
    open: `await game.system.api.rollUp(game.actors.find(({ system }) => system.made === false))`,
    choice: "chooseClass",
  },
};
