import { expect, test } from "vitest";
import { SEATS } from "../../table/protocol.ts";
import { Database } from "../../table/server/database.ts";

const [guide, player] = [SEATS.guide._id, SEATS.player1._id];

function open() {
  const world = {
    User: Object.values(SEATS),
    Actor: [
      { _id: "mine", ownership: { default: 0, [player]: 3 }, items: [] },
      { _id: "theirs", ownership: { default: 2 }, items: [{ _id: "club", name: "Club" }] },
    ],
    Scene: [{ _id: "s", tokens: ["mine", "theirs"].map((actorId) => ({ _id: actorId, actorId, delta: {} })) }],
    Combat: [{ _id: "c", combatants: [{ _id: "mine", actorId: "mine" }] }],
    ChatMessage: [{ _id: "said", author: player }],
  };
  const database = new Database(structuredClone(world), { documentTypes: {} });
  const write = (userId, action, type, parentUuid, ...documents) =>
    database.write({ action, type, parentUuid, documents, options: {} }, userId);
  return { world, database, write };
}

test.each([
  ["update", "Actor", null, { _id: "mine", name: "A" }, true],
  ["update", "Actor", null, { _id: "mine", ownership: { default: 3 } }, false],
  ["update", "Actor", null, { _id: "theirs", name: "A" }, false],
  ["create", "Item", "Actor.mine", { name: "A" }, true],
  ["delete", "Item", "Scene.s.Token.theirs.Actor.theirs", { _id: "club" }, false],
  ["update", "Token", "Scene.s", { _id: "mine", x: 100 }, true],
  ["update", "Token", "Scene.s", { _id: "theirs", x: 100 }, false],
  ["update", "Combat", null, { _id: "c", round: 2, turn: 0 }, true],
  ["update", "Combat", null, { _id: "c", flags: {} }, false],
  ["update", "Combatant", "Combat.c", { _id: "mine", initiative: 1 }, true],
  ["update", "Combatant", "Combat.c", { _id: "mine", hidden: true }, false],
  ["update", "ChatMessage", null, { _id: "said", flavor: "A" }, true],
  ["update", "ChatMessage", null, { _id: "said", author: guide }, false],
  ["update", "User", null, { _id: player, role: 4 }, false],
  ["create", "Setting", null, { key: "a.b" }, false],
])("a player may %s a %s in %s with %j: %s", (action, type, parent, data, allowed) => {
  const attempt = (userId) => () => open().write(userId, action, type, parent, { ...data });
  expect(attempt(guide)).not.toThrow();
  if (allowed) expect(attempt(player)).not.toThrow();
  else expect(attempt(player)).toThrow(`Player 1 lacks permission to ${action} ${type}`);
});

test("a batch with one refused part changes nothing", () => {
  const { world, database, write } = open();
  expect(() =>
    write(player, "update", "Actor", null, { _id: "mine", name: "A" }, { _id: "theirs", name: "B" }),
  ).toThrow("lacks permission");
  expect(database.dump()).toEqual(world);
});

test("a write to a token's actor goes to that token's delta alone", () => {
  const { world, database, write } = open();
  write(guide, "update", "Actor", "Scene.s.Token.theirs", { _id: "theirs", system: { wounds: 1 } });
  write(guide, "delete", "Item", "Scene.s.Token.theirs.Actor.theirs", { _id: "club" });
  const { Actor, Scene } = database.dump();
  expect(Actor).toEqual(world.Actor);
  expect(Scene[0].tokens.map(({ delta }) => delta)).toEqual([
    {},
    { system: { wounds: 1 }, items: [{ _id: "club", _tombstone: true }] },
  ]);
});

test("a taken id replaces a top-level document, and is refused for an embedded one", () => {
  const { database, write } = open();
  expect(() => write(guide, "create", "Item", "Actor.theirs", { _id: "club" })).toThrow("already taken");
  write(guide, "create", "Actor", null, { _id: "theirs", items: [] });
  expect(database.collection("Actor").get("theirs").items).toEqual([]);
});
