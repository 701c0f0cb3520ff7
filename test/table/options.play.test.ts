import { expect, test } from "vitest";
import { core } from "../harness/index.ts";
import { openProbe } from "./probe-system.ts";

type Table = Awaited<ReturnType<typeof openProbe>>;

/** Runs the body of a macro in the Guide's seat. */
function run(table: Table, body: string): Promise<unknown> {
  return table.guide.evaluate(`(async () => { ${body} })()`);
}

async function expectAll(table: Table, cases: [expression: string, value: unknown][]): Promise<void> {
  for (const [expression, value] of cases) expect(await run(table, `return ${expression}`), expression).toEqual(value);
}

test("documents honour their options, and have the members that a macro expects", async () => {
  const table = await openProbe({ seats: ["guide"] });
  await expectAll(table, [
    [`ChatMessage.getSpeaker({ actor: hero }).token === token("Hero").id`, true],
    [`ChatMessage.getSpeaker({ token: token("Two").object }).alias`, "Two"],
    [`ChatMessage.getSpeaker({ alias: "Echo" }).alias`, "Echo"],
    // The third is the unsaved token from which one of the two was made.
    [`[{}, { linked: true }, { scenes: [] }].map((only) => thug.getDependentTokens(only).length)`, [3, 0, 0]],
    [`(await hero.toggleStatusEffect("dead", { overlay: true })).getFlag("core", "overlay")`, true],
    [`(hero.system.luck = 8, [hero.toObject(false).system.luck, hero.toObject().system.luck])`, [8, 3]],
    [`hero.toObject(false).effects[0].statuses`, ["dead"]],
    [`game.combat.toObject(false).scene === game.combat.toObject().scene`, true],
    [`game.actors.fromCompendium(hero, { keepId: true })._id === hero.id`, true],
    [`(await game.packs.get("time-puppets.things").getIndex({ fields: ["_id", "x"] })).some((it) => "x" in it)`, true],
    [`game.combat.getCombatantsByActor(thug.id).length`, 2],
    [`game.combat.getCombatantsByToken(token("One"))[0].combat === game.combats.active`, true],
    [`thug.itemTypes.thing.map(({ name }) => name)`, ["Club"]],
    [`[hero.inCombat, await token("Hero").toggleCombatant(), hero.inCombat]`, [true, false, false]],
    [`(await (await Combat.create({})).activate()).map(({ active }) => active)`, [false, true]],
  ]);
  const deleted = run(table, `return (await thug.deleteDialog()).name`);
  await table.guide.click("dialog [data-action=yes]");
  expect(await deleted).toBe("Thug");
});

test("an update with diff: false sends what it was given, changed or not, and nothing more", async () => {
  const table = await openProbe({ seats: ["guide"] });
  await run(table, `window.heard = []; Hooks.on("updateActor", (_actor, changes) => heard.push(changes.system))`);
  await run(table, `for (const diff of [true, false]) await hero.update({ "system.luck": 3 }, { diff })`);
  expect(await run(table, `return heard`)).toEqual([{ luck: 3 }]);
});

test("rolls and tables honour their options, or refuse them aloud", async () => {
  const table = await openProbe({ seats: ["guide"] });
  const blind = core === 13 ? `{ rollMode: "blindroll" }` : `{ messageMode: "blind" }`;
  await run(
    table,
    `window.weather = await RollTable.create({ name: "W", results: [{ name: "Rain", range: [1, 1] }] })`,
  );
  await expectAll(table, [
    [`[(await weather.draw({ displayChat: false })).results[0].name, game.messages.size]`, ["Rain", 0]],
    [`(await weather.draw(${blind}), game.messages.contents[0].blind)`, true],
    [`(await new Roll("1").toMessage({}, ${blind})).blind`, true],
    [`(await new Roll("@a", { a: 2 }, { b: 3 }).toMessage()).rolls.map((it) => [it.total, it.options.b])`, [[2, 3]]],
  ]);
  for (const call of [
    `new Roll("1d6").evaluate({ maximize: true })`,
    `new Roll("1d6").toMessage({}, { create: false })`,
    `weather.draw({ results: [] })`,
    `game.combat.rollAll({ updateTurn: false })`,
    `token("One").toggleCombatant({ combat: game.combat })`,
    `hero.exportToJSON({ clearSort: false })`,
    `hero.sheet.submit({ updateData: {} })`,
  ])
    await expect(run(table, `await ${call}`), call).rejects.toThrow(/not supported/);
});

test("a system that does not override initiative gets dice, and combat calls its hooks", async () => {
  const table = await openProbe({ seats: ["guide"] });
  const after = (call: string): string =>
    `(await game.combat.${call}, game.combat.combatants.map(({ initiative }) => initiative))`;
  await expectAll(table, [
    [after("resetAll()"), [null, null, null]],
    [after(`rollNPC({ formula: "4" })`), [null, 4, 4]],
    [after(`rollAll({ formula: "9" })`), [9, 4, 4]],
    [after(`setInitiative(token("One").combatant.id, 5)`), [9, 5, 4]],
  ]);
  await run(
    table,
    `window.heard = [];
    for (const hook of ["combatStart", "combatTurn", "combatRound"])
      Hooks.on(hook, (combat, to, options) => heard.push(hook + (hook === "combatStart" ? "" : options.direction)));
    Hooks.on("combatTurnChange", (combat, from, to) => (window.acting = canvas.tokens.get(to.tokenId).name));
    for (const step of ["startCombat", "nextRound", "nextTurn", "nextTurn", "previousTurn"]) await game.combat[step]();`,
  );
  await table.idle();
  await expectAll(table, [
    ["heard", ["combatStart", "combatRound1", "combatTurn1", "combatTurn1", "combatTurn-1"]],
    ["[acting, game.combat.previous.turn]", ["One", 2]],
  ]);
});

test("text is as unsafe as Foundry leaves it, and a relative link finds its sibling", async () => {
  const table = await openProbe({ seats: ["guide"] });
  const notice = (call: string): string =>
    `(ui.notifications.info(${call}), document.querySelector("#notifications > :last-child").innerHTML)`;
  const link = `"@UUID[." + hero.id + "]", { relativeTo: thug }`;
  await run(table, `game.i18n.localize = (key) => (key === "KEY" ? "Words" : key)`);
  await expectAll(table, [
    [notice(`"{a}", { format: { a: "<b>x</b>" } }`), "&lt;b&gt;x&lt;/b&gt;"],
    [notice(`"{a}", { format: { a: "<b>x</b>" }, escape: false }`), "<b>x</b>"],
    [notice(`"KEY", { localize: true }`), "Words"],
    [`foundry.applications.ux.TextEditor.implementation.enrichHTML(${link})`, expect.stringContaining("Hero</a>")],
  ]);
  await run(table, `document.querySelector("#chat-message").dataset.tooltipHtml = "<b>Bold</b>"`);
  await table.guide.hover("#chat-message");
  expect(await table.guide.textContent("#tooltip b")).toBe("Bold");
});

test("a dialog rejects when told to, and a form casts its values and closes", async () => {
  const table = await openProbe({ seats: ["guide"] });
  const { guide } = table;
  const closed = `foundry.applications.api.DialogV2.prompt({ rejectClose: true, render: (_, dialog) => dialog.close() })`;
  await expect(guide.evaluate(closed)).rejects.toThrow(/closed without an answer/);
  await run(
    table,
    `class Form extends foundry.applications.api.ApplicationV2 {
      async _renderHTML() {
        return document.createRange().createContextualFragment('<input name="n" value="2" data-dtype="Number">');
      }
    }
    const form = { closeOnSubmit: true, handler: (event, element, { object }) => events.push(object) };
    window.app = await new Form({ tag: "form", form }).render(true);
    app.form.requestSubmit();`,
  );
  await table.idle();
  await expectAll(table, [["[events, app.rendered]", [[{ n: 2 }], false]]]);
});

test("a system's overrides are called, and a hook can refuse", async () => {
  const table = await openProbe({ seats: ["guide"] });
  const overridden = {
    "hero.sheet": ["_preRender", "_preSyncPartState", "_syncPartState", "_preClose"],
    hero: ["Create", "Update", "Delete"].map((write) => `_on${write}DescendantDocuments`),
    Item: ["_onCreateOperation", "_onUpdateOperation"],
  };
  await run(table, "window.called = new Set()");
  for (const [owner, names] of Object.entries(overridden))
    for (const name of names) await run(table, `${owner}.${name} = () => void called.add("${name}")`);
  await run(
    table,
    `await hero.sheet.render(true);
    const hat = await Item.create({ name: "Hat", type: "thing" }, { parent: hero });
    await hat.update({ name: "Cap" });
    await hat.delete();
    await hero.sheet.render();
    await hero.sheet.close();
    for (const hook of ["chatMessage", "preImportAdventure"]) Hooks.on(hook, () => false);
    await ui.chat.processMessage("Hello");
    await (await fromUuid("Compendium.time-puppets.trips.Adventure.trip000000000001")).import();`,
  );
  await expectAll(table, [
    ["[...called].sort()", Object.values(overridden).flat().sort()],
    ["[game.messages.size, game.journal.size]", [0, 0]],
  ]);
});
