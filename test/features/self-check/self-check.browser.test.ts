import { expect, test } from "vitest";
import { FORMAT } from "../../../src/foundry/system.ts";
import { core, openTable } from "../../harness/index.ts";
import { Seat } from "../../harness/seat.ts";
import { MENU, notPassed, runSelfCheck, worldOf } from "./self-checking.ts";

const viewOf = (seat: Seat) =>
  seat.read(() => ({
    scene: canvas.scene?.id,
    combat: game.combat?.id,
    targets: game.user.targets.ids,
    selected: canvas.tokens.controlled.map(({ id }) => id),
  }));

/** Notes each card, actor, scene and fight that a seat is shown from now on. */
const watch = (seat: Seat) =>
  seat.start(() => {
    window.shown = [];
    for (const name of ["ChatMessage", "Actor"]) Hooks.on(`create${name}`, (made) => made.visible && shown.push(name));
    Hooks.on("canvasReady", () => shown.push("Scene"));
    Hooks.on("createCombat", (made) => game.combats.combats.includes(made) && shown.push("Combat"));
  });

test("passes the self-check, which leaves the world and a player's view as they were", async () => {
  // On V13 it is run by a GM who is not the one that settles the cards.
  const runner = core === 13 ? "guide2" : "guide";
  const table = await openTable({ seats: [...new Set(["guide", runner, "player1"] as const)] });
  const [guide, player] = [new Seat(table, runner), new Seat(table, "player1")];
  await guide.target("Lefty");
  await guide.select("Knuckles");
  await watch(player);
  const before = [await worldOf(table), await viewOf(guide), await viewOf(player)];

  const report = await runSelfCheck(guide);
  // The run began on the tab that has its button.
  expect(await guide.read(() => [ui.sidebar.expanded, ui.sidebar.tabGroups.primary])).toEqual([true, "settings"]);
  expect(notPassed(report)).toEqual([]);
  expect(report).toMatch(
    new RegExp(`^System: time-puppets \\d.*format ${FORMAT}\nFoundry: ${core}\\.\\d+\n.*\nModules: none\n`),
  );
  for (const group of ["Foundry", "Time Puppets", "Retra"]) expect(report).toContain(`- [passed] ${group}: `);
  expect([await worldOf(table), await viewOf(guide), await viewOf(player)]).toEqual(before);
  expect(await player.read(() => window.shown)).toEqual([]);
  expect(await player.find(MENU).count()).toBe(0);

  await table.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await guide.press(guide.find(".tp-self-check"), "copy");
  expect(await guide.read(() => navigator.clipboard.readText())).toBe(report);
}, 240_000);
