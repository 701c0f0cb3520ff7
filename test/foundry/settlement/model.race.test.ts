/** A few seeds of the model test, and a test for each fault that a long run of it has found. `model/soak.ts` runs more. */
import { expect, test } from "vitest";
import { openTable } from "../../harness/index.ts";
import { sit } from "../../harness/sitting.ts";
import { CASTS } from "./model/casts.ts";
import { faultsIn } from "./model/oracle.ts";
import { SEATINGS, trial } from "./model/trial.ts";

const [twoGMs, twoTabs] = SEATINGS;

test.each([
  { game: "puppets", core: 14, seats: twoGMs, seeds: [46, 72] },
  { game: "retra", core: 13, seats: twoTabs, seeds: [30, 34, 38] },
] as const)("four seats play $game at random on V$core, and nothing is lost or doubled", async (run) => {
  const table = await openTable({ core: run.core, seats: run.seats, delay: 10 });
  let [cards, squadTurns] = [0, 0];
  const tampered: string[] = [];
  for (const seed of run.seeds) {
    const result = await trial(table, run.game, run.seats, seed);
    expect(result.faults, `Seed ${seed}: ${result.story.join(", ")}`).toEqual([]);
    cards += result.cards;
    squadTurns += result.squadTurns;

    for (const { type, system } of result.world.Actor ?? [])
      if (type !== "tripLog") (system.hits ?? system.wounds).value++;
    tampered.push(...faultsIn(result.world, CASTS[run.game], result.writes, {}).faults);
  }
  expect(cards).toBeGreaterThan(5);
  expect(squadTurns).toBeGreaterThan(0);
  // The oracle must notice a wound that no card dealt, and conditions that have gone.
  expect(tampered).toContainEqual(expect.stringMatching(/given by hand, is lost/));
  expect(tampered).toContainEqual(expect.stringMatching(/ has \d+, not /));
});

const markersOf = ({ actor }, name) => actor(name).effects.map(({ statuses }) => [...statuses].join());

test("two tabs that kill a puppet in the same instant leave one marker and one postcard", async () => {
  const { table, guide } = await sit();
  await table.page.evaluate(() => {
    const kill = `void game.actors.getName("Dot Matrix").update({ "system.wounds.value": 5 })`;
    for (const { contentWindow } of document.querySelectorAll("iframe")) contentWindow.eval(kill);
  });
  await table.idle();
  expect(await guide.read(markersOf, "Dot")).toEqual(["dead"]);
  expect(await guide.read(() => game.messages.map(({ type }) => type))).toEqual(["postcard"]);
});

test("a marker follows an undo whose GM left straight after writing the wounds", async () => {
  const { table, guide } = await sit();
  await guide.run(({ api, actor }) => api.hazard({ wounds: 4, targets: [actor("Lefty")] }));
  await guide.run(({ api, message }) => {
    Hooks.on("preDeleteActiveEffect", () => false);
    Hooks.on("preUpdateChatMessage", (_card, { system }) => !system.settled);
    return api.undo(message());
  });
  await table.leave("guide");
  await table.join("guide");
  expect(await guide.read(markersOf, "Lefty")).toEqual([]);
});

test("a GM who joins marks a fighter who fell with no marker, though the card is gone", async () => {
  const { table, guide, player1 } = await sit();
  await guide.run(({ actor }) => actor("Lefty").update({ "system.wounds.value": 4 }));
  await guide.run(({ actor }) => actor("Lefty").toggleStatusEffect("dead", { active: false }));
  await table.leave("guide");
  expect(await player1.read(markersOf, "Lefty")).toEqual([]);
  await table.join("guide");
  expect(await player1.read(markersOf, "Lefty")).toEqual(["dead"]);
});

const woundsOf = ({ actor }, name) => actor(name).system.wounds.value;
const postcards = () => game.messages.filter(({ type }) => type === "postcard").length;

test("a settlement carries its own changes, so that another GM's cannot stay under its revision", async () => {
  const { table, guide } = await sit();
  await guide.dice(1, 1);
  const miss = () => guide.run(({ api, actor }) => api.attack(actor("Lefty"), { targets: [actor("Big Sal")] }));
  const writes = await table.writesDuring(miss);
  expect(writes.at(-1).documents[0].system).toMatchObject({ settled: "first", changes: [], status: "done" });
});

test("an undo that crosses a retarget takes back what the retarget did, though its GM left without settling", async () => {
  const { table, guide, guide2 } = await sit({ seats: ["guide", "guide2"] });
  await guide.run(({ api, actor }) => api.hazard({ wounds: 2, targets: [actor("Lefty")] }));
  // The second GM's undo is held up on its way, and the first GM never writes a settlement.
  await guide2.run(({ api, message }) => {
    const card = message();
    card.update = (changes) => (window.send = () => ChatMessage.updateDocuments([{ ...changes, _id: card.id }]));
    return api.undo(card).then(() => delete card.update);
  });
  for (const seat of [guide, guide2])
    await seat.run(() => void Hooks.on("preUpdateChatMessage", (_card, { system }) => !system.settled));
  await guide.run(({ api, actor, message }) => api.retarget(message(), [actor("Knuckles")]));
  expect(await guide.read(woundsOf, "Knuckles")).toBe(2);
  await guide2.run(() => void Hooks.on("preUpdateActor", () => false));
  await table.leave("guide");
  await guide2.run(() => window.send());
  await table.leave("guide2");
  await table.join("guide");
  expect([await guide.read(woundsOf, "Lefty"), await guide.read(woundsOf, "Knuckles")]).toEqual([0, 0]);
});

test("when two tabs judge a card differently in one instant, the wounds follow the settlement stored last", async () => {
  const { guide, player1 } = await sit();
  const lefty = () => player1.read(({ actor }) => actor("Lefty").system.wounds.value);
  await guide.set("confirm", true);
  // A tab that has not yet heard of the setting deals the wounds, just before this one stores its settlement.
  await guide.run(({ actor }) => {
    Hooks.once("createChatMessage", (message) => {
      const update = message.update.bind(message);
      message.update = async (...args) => {
        delete message.update;
        const start = { uuid: actor("Lefty").uuid, field: "wounds.value", value: 0, removed: [] };
        const history = { "wounds/value": [start, { card: message.id, revision: "first", step: { add: 2, max: 4 } }] };
        await actor("Lefty").update({ system: { wounds: { value: 2 }, history } });
        return update(...args);
      };
    });
  });
  await player1.dice(4, 5);
  await player1.run(({ api, actor }) => api.attack(actor("Dot"), { targets: [actor("Lefty")] }));
  expect([await guide.card.getAttribute("data-state"), await lefty()]).toEqual(["unconfirmed", 0]);
  await guide.press(guide.card, "confirm");
  expect(await lefty()).toBe(2);
});

test("P34 a postcard that the GM deleted is not sent again when its puppet is hit once more", async () => {
  const { guide } = await sit();
  await guide.update("Dot", { "system.wounds.value": 5 });
  await guide.run(({ message }) => message().delete());
  await guide.run(({ api, actor }) => api.hazard({ wounds: 1, targets: [actor("Dot")] }));
  expect(await guide.read(postcards)).toBe(0);
});

test("P34 a postcard follows a death whose GM left straight after writing the wounds", async () => {
  const { table, guide, player1 } = await sit();
  await guide.run(({ api, actor }) => {
    const create = ChatMessage.create.bind(ChatMessage);
    ChatMessage.create = (data) => (data.type === "postcard" ? new Promise(() => {}) : create(data));
    return api.hazard({ wounds: 5, targets: [actor("Dot")] });
  });
  await table.leave("guide");
  expect([await player1.read(markersOf, "Dot"), await player1.read(postcards)]).toEqual([[], 0]);
  await table.join("guide");
  expect([await player1.read(markersOf, "Dot"), await player1.read(postcards)]).toEqual([["dead"], 1]);
});

test.each(["ChatMessage", "ActiveEffect"])(
  "P34 a GM who ticks the last wound and leaves before making its %s leaves one postcard and one marker to the next",
  async (type) => {
    const { table, guide, player1 } = await sit();
    await guide.run((_, name) => void Hooks.on(`preCreate${name}`, () => false), type);
    await guide.run(() => void Hooks.on("preCreateActiveEffect", () => false));
    await guide.update("Dot", { "system.wounds.value": 5 });
    await table.leave("guide");
    await table.join("guide");
    expect([await player1.read(markersOf, "Dot"), await player1.read(postcards)]).toEqual([["dead"], 1]);
  },
);

test("P34 a postcard that the GM deleted is not sent again when the killing card is retargeted", async () => {
  const { guide } = await sit();
  await guide.run(({ api, actor }) => api.hazard({ wounds: 5, targets: [actor("Dot")] }));
  await guide.run(({ message }) => message().delete());
  await guide.run(({ api, actor, message }) => api.retarget(message(), [actor("Dot"), actor("Lefty")]));
  expect([await guide.read(woundsOf, "Dot"), await guide.read(postcards)]).toEqual([5, 0]);
});

test("P34 a GM who joins takes back the postcard of a death that its player unticked meanwhile", async () => {
  const { table, guide, player1 } = await sit();
  await guide.update("Dot", { "system.wounds.value": 5 });
  await table.leave("guide");
  await player1.update("Dot", { "system.wounds.value": 4 });
  expect(await player1.read(postcards)).toBe(1);
  await table.join("guide");
  expect(await player1.read(postcards)).toBe(0);
});

test("P34 a GM in two tabs takes a postcard back once, with no error", async () => {
  const { guide, player1 } = await sit({ seats: ["guide", "guide", "player1"] });
  await guide.update("Dot", { "system.wounds.value": 5 });
  expect(await player1.read(postcards)).toBe(1);
  await player1.update("Dot", { "system.wounds.value": 4 });
  expect(await player1.read(postcards)).toBe(0);
});

test("P34 a postcard is taken back after the GM's leading tab has closed", async () => {
  const { table, guide, player1 } = await sit();
  await guide.update("Dot", { "system.wounds.value": 5 });
  await table.join("guide");
  await table.leave("guide");
  expect(await player1.read(postcards)).toBe(1);
  await player1.update("Dot", { "system.wounds.value": 4 });
  await expect.poll(() => player1.read(postcards)).toBe(0);
});

test("P34 a postcard is taken back though its sender no longer owns the puppet", async () => {
  const { guide, player1 } = await sit();
  await player1.update("Dot", { "system.wounds.value": 5 });
  await guide.update("Dot", { ownership: { userPlayer000001: 0 } });
  expect(await guide.read(postcards)).toBe(1);
  await guide.update("Dot", { "system.wounds.value": 4 });
  expect(await guide.read(postcards)).toBe(0);
});
