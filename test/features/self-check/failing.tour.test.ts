import { expect, test } from "vitest";
import { core, openTable } from "../../harness/index.ts";
import { Seat, texts } from "../../harness/seat.ts";
import { notPassed, openSelfCheck, runSelfCheck, worldOf } from "./self-checking.ts";

/** V13 has no levels, `showIcon` or `system.changes`, so spoiling those breaks nothing there. */
const inV14 = (expected) => (core >= 14 ? [expected] : []);

const failure = (check: string, detail: string) =>
  expect.stringMatching(new RegExp(String.raw`^- \[FAILED\] ${check}.*\. ${detail}`));

/** Makes a check's patience run out in 40 looks, and not in 400. */
function hurry() {
  const [wait, now] = [window.setTimeout.bind(window), Date.now];
  let gained = 0;
  Date.now = () => now() + gained;
  window.setTimeout = (then, ms, ...values) => {
    if (ms === 25) gained += 225;
    return wait(then, ms, ...values);
  };
}

test("failing checks are reported, and neither they nor a run that was cut off leave anything behind", async () => {
  const table = await openTable({ sample: "empty", seats: ["guide"] });
  const guide = new Seat(table, "guide");
  // With no active scene, the table activates any new one.
  await guide.run(() => canvas.scene.delete());
  await table.reload();
  const before = await worldOf(table);

  await guide.start(() => {
    Hooks.on("preCreateCombatant", () => {
      window.cutOff = true;
      TokenDocument.prototype._preUpdate = Combat.prototype._preUpdate = () => new Promise(() => {});
    });
  });
  await (await openSelfCheck(guide)).locator('[data-action="run"]').click();
  await guide.frame.waitForFunction("window.cutOff", null, { timeout: 0 });
  await table.reload();
  expect(Object.keys(await worldOf(table))).toEqual(expect.arrayContaining(["Actor", "Scene", "Combat"]));

  // A Foundry that has renamed a method and loses doors, and a module that forbids fights and one journal.
  await guide.start(() => {
    delete Combat.prototype._onStartRound;
    Hooks.on("preCreateCombat", () => false);
    Hooks.on(
      "preCreateScene",
      (scene) => void scene.updateSource({ walls: scene.walls.map(({ id }) => ({ _id: id, door: 0 })) }),
    );
    Hooks.on("preCreateJournalEntry", () => !game.actors.some(({ type }) => type === "creature"));
  });
  const report = await runSelfCheck(guide);
  const failed = notPassed(report);
  expect(failed.filter((line) => !/Combat.create\(\) is missing\.$|: A copy of /.test(line))).toEqual([
    expect.stringMatching(/^- \[FAILED\] Foundry: .*"SystemCombat._onStartRound"/),
  ]);
  expect(failed).toEqual(
    expect.arrayContaining([
      failure("Retra: The order", "Combat.create"),
      failure("Foundry: A copy of", ".*: doors is 0"),
      failure("Foundry: A copy of", "journal left out"),
    ]),
  );
  expect(await texts(guide.find('.tp-self-check [data-outcome="failed"] strong'))).toHaveLength(failed.length);
  expect({ ...(await worldOf(table)), User: [] }).toEqual({ ...before, User: [] });
  await table.screenshot("self-check", guide.find(".tp-self-check"));
});

test("a check that runs out of time posts nothing when its dice come after all, and those of the map need a canvas", async () => {
  const table = await openTable({ seats: ["guide"] });
  const guide = new Seat(table, "guide");
  const before = await worldOf(table);
  await guide.run(() => game.settings.set("core", "noCanvas", true));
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
  const lines = notPassed(await runSelfCheck(guide));
  const isSkipped = (line: string) => /^- \[skipped\] .* The game canvas is switched off\.$/.test(line);
  expect(lines.filter((line) => !isSkipped(line))).toEqual([expect.stringMatching(/^- \[FAILED\] /)]);
  expect(lines.filter(isSkipped)).toContainEqual(expect.stringContaining("The ruler"));
  await guide.run(() => window.enter());
  expect(await worldOf(table)).toEqual(before);
});

test("each check of the map, the fight and the adventures fails in a Foundry that does otherwise", async () => {
  const table = await openTable({ seats: ["guide"], quirks: ["ignore-combat-turn"] });
  const guide = new Seat(table, "guide");
  const before = await worldOf(table);
  await guide.start(hurry);
  await guide.start(() => {
    const { ApplicationV2 } = foundry.applications.api;
    const [nextTurn, render] = [
      Reflect.get(Combat.prototype, "nextTurn"),
      Reflect.get(ApplicationV2.prototype, "render"),
    ];
    Combat.prototype.nextTurn = async function () {
      await Promise.resolve();
      return nextTurn.call(this);
    };
    ApplicationV2.prototype.render = function (options, ...more) {
      return render.call(this, options?.pageId ? { force: true } : options, ...more);
    };
    Combat.prototype.clearMovementHistories = async () => {};
    TokenDocument.prototype.getBarAttribute = () => null;
    foundry.canvas.placeables.tokens.TokenRuler.prototype._getWaypointLabelContext = () => undefined;
    addEventListener("contextmenu", (event) => event.stopPropagation(), { capture: true });
    Hooks.on("combatTurn", (_combat, _changes, options) => delete options.direction);
    Hooks.on("preCreateActiveEffect", (effect) => void effect.updateSource({ showIcon: 1, system: { changes: [] } }));
    Hooks.on("preCreateToken", (token) => void token.updateSource({ delta: { system: { receipts: [] } } }));
    Hooks.on("preCreateCombatant", (fighter) => fighter.name !== "ace");
    Hooks.on("preUpdateItem", (item) => item.type !== "gear");
    Hooks.on("preCreateItem", (item, _data, { keepId }) => {
      if (keepId && item.actor?.token?.name === "a") item.updateSource({ name: "Lost" });
    });
    Hooks.on("preCreateRollTable", (made) => {
      made.updateSource({ results: made.results.map(({ id }) => ({ _id: id, description: "" })) });
    });
    Hooks.on("preCreateScene", (scene) => {
      if (scene.background.src?.includes("retra")) scene.updateSource({ background: { src: null } });
      else scene.updateSource({ walls: [] }, { recursive: false });
    });
  });
  const failed = notPassed(await runSelfCheck(guide));
  for (const expected of [
    failure("Foundry: A journal opens", "page in view is"),
    failure("Foundry: Old data", "history.voidUntil"),
    failure("Foundry: A move is recorded", "movementHistory is 2"),
    failure("Foundry: Copies", "after the squad is"),
    failure("Foundry: One write", "combatTurn is 0"),
    failure("Foundry: Foundry tells", "direction is undefined"),
    failure("Foundry: The tracker's own", "#context-menu is false"),
    failure("Foundry: The ruler", "ruler.label is false"),
    ...inV14(failure("Foundry: The token's controls", "icon is false")),
    failure("Foundry: A copy of", ".*: walls is 0"),
    failure("Foundry: A copy of", ".*: background is missing"),
    failure("Retra: A table that", "results for 1"),
    failure("Retra: Part of a stack", "quantity is"),
    ...["Time Puppets", "Retra"].flatMap((game) => [
      failure(`${game}: A token's bar`, "bar is"),
      failure(`${game}: A status`, "turns is"),
      ...inV14(failure(`${game}: An Active Effect`, "boosts is")),
      failure(`${game}: An item moves`, "returned is"),
      failure(`${game}: A squad plays`, "squad's turn is true"),
    ]),
  ])
    expect(failed).toContainEqual(expected);
  expect(await worldOf(table)).toEqual(before);
});

test("a campaign that is in the middle of the adventure and of a fight with no map is left as it was", async () => {
  const table = await openTable({ sample: "empty", seats: ["guide"], quirks: ["ignore-turn-events"] });
  const guide = new Seat(table, "guide");
  await guide.run(async () => {
    const [adventure] = await game.packs.get("time-puppets.puppets-adventure").getDocuments();
    const { created } = await adventure.import();
    const [scene] = created.Scene;
    await scene.activate();
    await scene.update({ name: "Ours now" });
    await game.system.api.hazard({ wounds: 1, targets: [scene.tokens.contents[0].actor] });
    await Combat.create({ active: true, round: 3 });
    await game.settings.set("time-puppets", "solo", true);
  });
  const before = await worldOf(table);
  const fight = await guide.read(() => game.combat.id);
  // The quirk is the only thing that is wrong.
  expect(notPassed(await runSelfCheck(guide))).toEqual([failure("Foundry: One write", "turnEvents is true")]);
  expect(await worldOf(table)).toEqual(before);
  expect(await guide.read(() => [canvas.scene.name, game.combat.id])).toEqual(["Ours now", fight]);
});

test("each check of Foundry's habits fails where the system's answer to it does not work", async () => {
  const table = await openTable({ seats: ["guide"], quirks: ["menu-in-row"] });
  const guide = new Seat(table, "guide");
  await guide.start(hurry);
  await guide.start(() => {
    const wrap = (owner, name, around) => {
      const original = owner[name];
      owner[name] = function (...values) {
        return around.call(this, () => original.apply(this, values), ...values);
      };
    };
    wrap(Actor.prototype, "getDependentTokens", (list) => [...list(), ...list()]);
    wrap(Actor.prototype, "update", (update, changes) => (changes.system?.health ? undefined : update()));
    wrap(foundry.applications.sheets.ActorSheetV2.prototype, "_onRevealSecret", () => {});
    for (const pack of game.packs) if (pack.documentName === "Item") wrap(pack, "get", () => undefined);
    Hooks.on("preDeleteToken", () => false);
    Hooks.on("preUpdateToken", (_token, { actorLink }) => !actorLink);
    Hooks.on("preUpdateUser", (_user, { flags }) => !flags?.["time-puppets"]?.creating);
    Hooks.on("preCreateToken", (token) => void token.updateSource({ level: "defaultLevel0000" }));
    wrap(canvas.tokens.hud, "bind", (bind, { actor }) => (actor ? bind() : Promise.reject(new Error("No actor"))));
    Object.defineProperty(ui.hotbar, "locked", { value: undefined });
    const style = "prose-mirror > button { font-family: serif } .combatant { contain: paint }";
    document.head.append(Object.assign(document.createElement("style"), { textContent: style }));
  });
  const failed = notPassed(await runSelfCheck(guide));
  for (const expected of [
    failure("Foundry: Only tokens", "placed tokens is"),
    failure("Foundry: A token that is linked", "token's own actor is"),
    failure("Foundry: Starting an adventure over", "voidUntil is 1"),
    ...inV14(failure("Foundry: A new token", "token.level is")),
    failure("Foundry: An update of health", "health.value is"),
    failure("Foundry: A secret", "revealed is false"),
    failure("Foundry: The editor's pencil", "icon's font is false"),
    failure("Foundry: A document with a fixed id", "creations is"),
    failure("Foundry: A compendium is not", "documents and requests is"),
    failure("Foundry: The controls of a token", "No actor"),
    failure("Foundry: The hotbar", "hotbar.locked is"),
    failure("Foundry: The tracker's own", "menu in view is false"),
  ])
    expect(failed).toContainEqual(expected);
});
