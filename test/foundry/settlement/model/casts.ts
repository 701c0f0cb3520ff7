/** Who fights in the model test. Most are near 0 or their capacity, where a replay differs from a sum. */
import { SEATS } from "../../../../table/protocol.ts";

export type Game = "puppets" | "retra";

export interface Part {
  name: string;
  type: string;
  system: object;
  items: object[];
  ownership?: Record<string, number>;
  /** How many tokens it has. */
  copies: number;
  /** What the oracle takes its numbers to be. */
  start: number;
  capacity: number;
  armor?: number;
}

const ownedBy = (seat: keyof typeof SEATS) => ({ ownership: { [SEATS[seat]._id]: 3 }, copies: 1 });
/** A condition with no effect, which `stage` makes, so that cards give one and no roll changes. */
const SOAKS = { condition: "Soaked" };
const equipment = (name: string, kind: string, points: number) => ({
  type: "equipment",
  name,
  system: { kind, points, gives: SOAKS },
});

function puppet(name: string, start: number, capacity: number) {
  const items = [
    { type: "skill", name: "Ranged weapon", system: { skill: "rangedWeapon", points: 3 } },
    { type: "skill", name: "Healing magic", system: { skill: "healingMagic", points: 3 } },
    { type: "talent", name: "Dumb luck", system: { talent: "dumbLuck" } },
    equipment("Pistol", "rangedFast", 2),
    equipment("Rifle", "rangedSlow", 2),
    equipment("Bomb", "explosive", 1),
    equipment("Bandage", "healing", 1),
  ];
  return {
    name,
    type: "puppet",
    system: { wounds: { value: start, max: capacity } },
    items,
    start,
    capacity,
    armor: 4,
  };
}

function local(name: string, armor: number, start: number, capacity: number) {
  const items = [equipment("Pistol", "rangedFast", 2), equipment("Bomb", "explosive", 1)];
  return {
    name,
    type: "local",
    system: { armor, wounds: { value: start, max: capacity } },
    items,
    start,
    capacity,
    armor,
  };
}

const RETRA_ITEMS = [
  { type: "weapon", name: "Sword", system: { gives: SOAKS } },
  { type: "spell", name: "Spark", system: { effect: "deals", hits: 2 } },
  { type: "weapon", name: "Flail", system: { attacks: 2, gives: SOAKS } },
  { type: "spell", name: "Storm", system: { effect: "deals", targets: 2 } },
  { type: "spell", name: "Mend", system: { effect: "heals", hits: 1 } },
];

function contestant(name: string, type: "adventurer" | "creature", hitDice: number, start: number) {
  const capacity = hitDice + Number(type === "adventurer");
  return { name, type, system: { made: true, hitDice, hits: { value: start } }, items: RETRA_ITEMS, start, capacity };
}

export const CASTS: Record<Game, Part[]> = {
  puppets: [
    { ...puppet("Hale", 2, 9), ...ownedBy("player1") },
    { ...puppet("Frail", 1, 5), ...ownedBy("player2") },
    { ...local("Brute", 11, 1, 5), copies: 2 },
    { ...local("Rat", 9, 0, 2), copies: 1 },
  ],
  retra: [
    { ...contestant("Hale", "adventurer", 8, 1), ...ownedBy("player1") },
    { ...contestant("Frail", "adventurer", 2, 1), ...ownedBy("player2") },
    { ...contestant("Brute", "creature", 5, 1), copies: 2 },
    { ...contestant("Rat", "creature", 1, 0), copies: 1 },
  ],
};

/** Runs in a GM's seat. Clears the world of the last seed, which is far cheaper than starting the seats again. */
export async function stage(cast: Part[]) {
  const ids = (documents) => documents.map(({ id }) => id);
  const scene = canvas.scene ?? (await Scene.create({ name: "Stage" }));
  await ChatMessage.deleteDocuments(ids(game.messages));
  await Combat.deleteDocuments(ids(game.combats));
  await scene.deleteEmbeddedDocuments("Token", ids(scene.tokens));
  await Actor.deleteDocuments(ids(game.actors));
  await game.settings.set("time-puppets", "confirm", false);
  // A shipped misfortune may deal hits or give a condition, which the oracle does not work out. These only tell a story.
  for (const misfortune of game.tables.size === 0 ? ["combat", "magic"] : []) {
    const results = [{ name: "Frogs", range: [1, 6] }];
    await RollTable.create({ name: misfortune, formula: "1d6", flags: { "time-puppets": { misfortune } }, results });
  }
  for (const type of game.items.size === 0 ? ["condition", "affliction"] : [])
    await Item.create({ type, name: "Soaked" });
  const actors = await Actor.createDocuments(cast);
  const placed = actors.flatMap((actor, row) =>
    Array.from({ length: cast[row].copies }, (_, column) => ({
      ...actor.toObject().prototypeToken,
      actorId: actor.id,
      x: (column + 4) * scene.grid.size,
      y: (row + 4) * scene.grid.size,
    })),
  );
  await TokenDocument.createCombatants(await scene.createEmbeddedDocuments("Token", placed));
  await game.combat.startCombat();
}
