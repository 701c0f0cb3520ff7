/** A few seeds of the model test, and a test for each fault that a long run of it has found. `model/soak.ts` runs more. */
import { expect, test } from "vitest";
import { openTable } from "../harness/index.ts";
import { sit } from "../shared/sitting.ts";
import { CASTS } from "./model/casts.ts";
import { faultsIn } from "./model/oracle.ts";
import { SEATINGS, trial } from "./model/trial.ts";

const [twoGMs, twoTabs] = SEATINGS;

test.each([
  { game: "puppets", core: 14, seats: twoGMs, seeds: [0, 17] },
  { game: "retra", core: 13, seats: twoTabs, seeds: [2, 35] },
] as const)("four seats play $game at random on V$core, and nothing is lost or doubled", async (run) => {
  const table = await openTable({ core: run.core, seats: run.seats, delay: 10 });
  let cards = 0;
  const tampered: string[] = [];
  for (const seed of run.seeds) {
    const result = await trial(table, run.game, run.seats, seed);
    expect(result.faults, `Seed ${seed}: ${result.story.join(", ")}`).toEqual([]);
    cards += result.cards;

    for (const { system } of result.world.Actor ?? []) (system.hits ?? system.wounds).value++;
    tampered.push(...faultsIn(result.world, CASTS[run.game], result.writes).faults);
  }
  expect(cards).toBeGreaterThan(5);
  // The oracle must notice a wound that no card dealt.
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
