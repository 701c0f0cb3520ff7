import { expect, test } from "vitest";
import { FORMAT } from "../../src/foundry/system.ts";
import { core, openTable, type Table } from "../harness/index.ts";
import { Seat, texts } from "../harness/seat.ts";

const MENU = '.settings button:has-text("Self-check")';

async function openSelfCheck(seat: Seat) {
  await seat.click('[data-tab="settings"]');
  await seat.click(MENU);
  return seat.find(".tp-self-check");
}

/** Presses the button, and returns the report. */
async function runSelfCheck(seat: Seat) {
  const window = await openSelfCheck(seat);
  await window.locator('[data-action="run"]').click();
  const report = await window.locator("textarea").inputValue({ timeout: 0 });
  await seat.table.idle();
  return report;
}

const notPassed = (report: string) => report.split("\n").filter((line) => /^- \[(?!passed)/.test(line));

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

const seatsOf = (table: Table, ...names) => names.map((name) => new Seat(table, name));

test("passes the self-check, which leaves the world and a player's view as they were", async () => {
  // On V13 it is run by a GM who is not the one that settles the cards.
  const runner = core === 13 ? "guide2" : "guide";
  const table = await openTable({ seats: [...new Set(["guide", runner, "player1"] as const)] });
  const [guide, player] = seatsOf(table, runner, "player1");
  await guide.target("Lefty");
  await guide.select("Knuckles");
  await watch(player);
  const before = [await table.dump(), await viewOf(guide), await viewOf(player)];

  const report = await runSelfCheck(guide);
  expect(notPassed(report)).toEqual([]);
  expect(report).toMatch(
    new RegExp(`^System: time-puppets \\d.*format ${FORMAT}\nFoundry: ${core}\\.\\d+\n.*\nModules: none\n`),
  );
  for (const group of ["Foundry", "Time Puppets", "Retra"]) expect(report).toContain(`- [passed] ${group}: `);
  expect([await table.dump(), await viewOf(guide), await viewOf(player)]).toEqual(before);
  expect(await player.read(() => window.shown)).toEqual([]);
  expect(await player.find(MENU).count()).toBe(0);

  await table.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await guide.press(guide.find(".tp-self-check"), "copy");
  expect(await guide.read(() => navigator.clipboard.readText())).toBe(report);
});

test("failing checks are reported, and neither they nor a run that was cut off leave anything behind", async () => {
  const table = await openTable({ sample: "empty", seats: ["guide"] });
  const [guide] = seatsOf(table, "guide");
  // With no active scene, the table activates any new one.
  await guide.run(() => canvas.scene.delete());
  await table.reload();
  const before = await table.dump();

  await guide.start(() => {
    Hooks.on("preCreateCombatant", () => {
      window.cutOff = true;
      TokenDocument.prototype._preUpdate = Combat.prototype._preUpdate = () => new Promise(() => {});
    });
  });
  await (await openSelfCheck(guide)).locator('[data-action="run"]').click();
  await guide.frame.waitForFunction("window.cutOff", null, { timeout: 0 });
  await table.reload();
  expect(Object.keys(await table.dump())).toEqual(expect.arrayContaining(["Actor", "Scene", "Combat"]));

  // A Foundry that has renamed a method, and a module that forbids fights.
  await guide.start(() => {
    delete Combat.prototype._onStartRound;
    Hooks.on("preCreateCombat", () => false);
  });
  const report = await runSelfCheck(guide);
  expect(notPassed(report)).toEqual([
    expect.stringMatching(/^- \[FAILED\] Foundry: .*"SystemCombat._onStartRound"/),
    expect.stringMatching(/^- \[FAILED\] Time Puppets: The order .* Combat.create\(\) is missing\.$/),
    expect.stringMatching(/^- \[FAILED\] Retra: The order .* Combat.create\(\) is missing\.$/),
  ]);
  expect(await texts(guide.find('.tp-self-check [data-outcome="failed"] strong'))).toHaveLength(3);
  expect({ ...(await table.dump()), User: [] }).toEqual({ ...before, User: [] });
  await table.screenshot("self-check", guide.find(".tp-self-check"));
});

test("a check that runs out of time posts nothing when its dice come after all", async () => {
  const table = await openTable({ seats: ["guide"] });
  const [guide] = seatsOf(table, "guide");
  const before = await table.dump();
  // The first roll waits as hand-entered dice would, and its check's time is up at once.
  await guide.start(() => {
    const wait = window.setTimeout.bind(window);
    let timeUp;
    window.setTimeout = (then, ms, ...values) => {
      if (values[0] instanceof Error) timeUp = () => then(...values);
      return wait(then, ms, ...values);
    };
    const evaluate = Reflect.get(Roll.prototype, "evaluate");
    Roll.prototype.evaluate = async function (...values) {
      if (!window.enter && this.formula.includes("2d6")) {
        await new Promise((resolve) => {
          window.enter = resolve;
          timeUp();
        });
      }
      return evaluate.apply(this, values);
    };
  });
  expect(notPassed(await runSelfCheck(guide))).toEqual([expect.stringMatching(/^- \[FAILED\] /)]);
  await guide.run(() => window.enter());
  expect(await table.dump()).toEqual(before);
});
