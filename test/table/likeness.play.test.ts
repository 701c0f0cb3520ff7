/** The table does what Foundry's types and public reports describe, even where that is less convenient. */
import { expect, test } from "vitest";
import { openProbe } from "./probe-system.ts";

test("parts are drawn in the order asked for", async () => {
  const { guide } = await openProbe({ seats: ["guide"] });
  const drawn = await guide.evaluate(async () => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    class Pair extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = { first: { template: "sheet.hbs" }, second: { template: "sheet.hbs" } };
    }
    const { element } = await new Pair().render({ force: true, parts: ["second", "first"] });
    return [...element.querySelectorAll("[data-application-part]")].map(({ dataset }) => dataset.applicationPart);
  });
  expect(drawn).toEqual(["second", "first"]);
});

test("an adventure asks before it overwrites, and a wounded token stays wounded until a reload", async () => {
  const table = await openProbe();
  const { guide, player1 } = table;
  await guide.evaluate(async () => {
    window.trip = new Adventure({ name: "Trip", actors: [thug.toObject()], scenes: [canvas.scene.toObject()] });
    await token("One").actor.update({ "system.luck": 0 });
  });
  const luck = async () => {
    await table.idle();
    return player1.evaluate(`token("One").actor.system.luck`);
  };
  await guide.evaluate("void (window.result = trip.import())");
  await guide.click(".dialog [data-action=no]");
  expect([await guide.evaluate("result"), await luck()]).toEqual([{ created: {}, updated: {} }, 0]);
  await guide.evaluate("void (window.result = trip.import())");
  await guide.click(".dialog [data-action=yes]");
  await guide.evaluate("result.then(() => {})");
  expect(await luck()).toBe(0);
  const { Scene } = await table.dump();
  expect(Scene[0].tokens.find(({ name }) => name === "One").delta.system?.luck).toBeUndefined();
});

test("a video is a token's picture, and never a combatant's, an actor's or an item's", async () => {
  const table = await openProbe({ seats: ["guide"] });
  const outcomes = await table.guide.evaluate(() => {
    const writes = [
      token("One").update({ "texture.src": "thug.webm" }),
      game.combat.turns[0].update({ img: "thug.WEBP?v=2" }),
      ...[game.combat.turns[0], hero, thug.items.getName("Club")].map((each) => each.update({ img: "thug.webm" })),
    ];
    return Promise.allSettled(writes).then((all) => all.map(({ status }) => status));
  });
  expect(outcomes).toEqual(["fulfilled", "fulfilled", "rejected", "rejected", "rejected"]);
  await table.expectError(/does not have a valid file extension/);
});

test("fromCompendium keeps the folder, and clears the id, the sort and the owners, unless told otherwise", async () => {
  const { guide } = await openProbe({ seats: ["guide"] });
  const kept = (options) =>
    guide.evaluate((given) => {
      const data = game.actors.fromCompendium(hero, given);
      return ["_id", "folder", "sort", "ownership"].filter((key) => key in data);
    }, options);
  expect(await kept({})).toEqual(["folder"]);
  const opposite = { keepId: true, clearFolder: true, clearSort: false, clearOwnership: false };
  expect(await kept(opposite)).toEqual(["_id", "sort", "ownership"]);
});

test("a stored world opens whole where a picture in it would now be refused", async () => {
  const table = await openProbe({ seats: ["guide"] });
  const world = await table.dump();
  const thug = world.Actor.find(({ name }) => name === "Thug");
  thug.img = thug.items[0].img = world.Combat[0].combatants[0].img = "thug.webm";
  await table.load(world);
  expect(await table.guide.evaluate("[thug.img, thug.items.size, game.combat.turns.length]")).toEqual([
    "icons/svg/mystery-man.svg",
    1,
    3,
  ]);
});
