import { expect, test } from "vitest";
import type { Seat } from "../../harness/seat.ts";
import { sit } from "../../harness/sitting.ts";
import { CASTS } from "../settlement/model/casts.ts";

async function choose(seat: Seat, name: string, entry: string) {
  if (!(await seat.find("#actors").isVisible())) await seat.click('[data-tab="actors"]');
  await seat.click(`[aria-label="Options for ${name}"]`);
  await seat.click(`#context-menu button:has-text("${entry}")`);
}

function exported(seat: Seat, name: string) {
  return seat.table.downloaded(() => choose(seat, name, "Export data"));
}

async function importInto(seat: Seat, name: string, text: string) {
  await choose(seat, name, "Import data");
  const file = { name: "actor.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await seat.find('input[type="file"]').setInputFiles(file);
  const answers = async () => (await seat.table.page.evaluate("table.writes.length")) + seat.table.warnings.length;
  const before = await answers();
  await seat.click('dialog button:has-text("Import")');
  await expect.poll(answers).toBeGreaterThan(before);
  await seat.table.idle();
}

const sourceOf = (seat: Seat, id: string) => seat.read((_, wanted) => game.actors.get(wanted).toObject(), id);
const create = (seat: Seat, data: object) => seat.read(async (_, given) => (await Actor.create(given)).id, data);

/** All but its place in the world, and its record of cards. */
function characterIn(source) {
  const local = ["_stats", "ownership", "folder", "history", "voidUntil"];
  return JSON.parse(
    JSON.stringify({ ...source, _id: null }, (key, value) => (local.includes(key) ? undefined : value)),
  );
}

test("an exported puppet imports as the same one, however it was saved, and the two stay apart", async () => {
  const { guide, notices } = await sit({ seats: ["guide"] });
  await guide.run(({ api, actor }) => api.hazard({ wounds: 3, targets: [actor("Dot")] }));
  await guide.run(({ api, actor }) => api.heal(actor("Dot"), { implement: "Medicinal gin" }));
  await guide.run(({ api, actor }) => api.ready(actor("Dot"), "Hatpin"));
  const id = await guide.read(({ actor }) => actor("Dot").id);
  const original = await sourceOf(guide, id);
  const file = await exported(guide, "Dot Matrix");

  let copy = "";
  for (const text of [file, `\uFEFF${file}`, `${file.replaceAll("\n", "\r\n")}\r\n`, file.replaceAll("\n", "\r")]) {
    copy = await create(guide, { type: "puppet", name: "Blank" });
    await importInto(guide, "Blank", text);
    expect(characterIn(await sourceOf(guide, copy))).toEqual(characterIn(original));
  }
  await guide.run(({ api }, wanted) => api.heal(game.actors.get(wanted), { implement: "Medicinal gin" }), copy);
  expect(await sourceOf(guide, id)).toEqual(original);
  await guide.run(({ api, message }) => api.undo(message(0)));
  expect((await sourceOf(guide, id)).system.wounds.value).toBe(0);
  expect((await sourceOf(guide, copy)).system.wounds.value).toBe(1);
  expect(notices()).toEqual([]);
});

test("a backup takes no second wound from an old card, and a new card counts whatever the file's clock", async () => {
  const { guide } = await sit({ seats: ["guide"] });
  const wounds = () => guide.read(({ actor }) => actor("Dot").system.wounds.value);
  const backup = JSON.parse(await exported(guide, "Dot Matrix"));
  backup.system.voidUntil = Date.UTC(3000, 0);
  await guide.run(({ api, actor }) => api.hazard({ wounds: 3, targets: [actor("Dot")] }));
  await importInto(guide, "Dot Matrix", JSON.stringify(backup));
  await guide.run(({ api, actor, message }) => api.retarget(message(), [actor("Dot")]));
  expect([await wounds(), await guide.card.locator("button").count()]).toEqual([0, 0]);
  await guide.run(({ api, actor }) => api.hazard({ wounds: 1, targets: [actor("Dot")] }));
  expect(await wounds()).toBe(1);
});

test("an exported adventurer imports as the same one", async () => {
  const { guide } = await sit({ seats: ["guide"] });
  const original = await create(guide, CASTS.retra[0]);
  const copy = await create(guide, { type: "adventurer", name: "Blank" });
  await importInto(guide, "Blank", await exported(guide, "Hale"));
  expect(characterIn(await sourceOf(guide, copy))).toEqual(characterIn(await sourceOf(guide, original)));
});

test("a wrong file gets a message that names the cause, and changes nothing", async () => {
  const { table, guide, notices } = await sit({ seats: ["guide"] });
  const file = await exported(guide, "Dot Matrix");
  const dot = JSON.parse(file);
  const edited = (changes: object) => JSON.stringify({ ...dot, ...changes });
  const wrong = [
    ["", "is not JSON"],
    [file.slice(0, 500), "is not JSON"],
    ["null", "is not an exported actor"],
    [`[${file}]`, "is not an exported actor"],
    [JSON.stringify(dot.items[0]), "is not an exported actor"],
    [await exported(guide, "Gangster"), "type is Local, not Puppet"],
    [edited({ type: "<b>npc</b>" }), "type is <b>npc</b>, not Puppet"],
    [edited({ type: "character", _stats: { exportSource: { systemId: "dnd5e" } } }), "another game system, dnd5e"],
    [edited({ _stats: {}, flags: { exportSource: { system: "pf2e" } } }), "another game system, pf2e"],
    [edited({ _stats: { exportSource: { systemVersion: "10.0.0" } } }), "release 10.0.0"],
    [edited({ system: { side: "neither" } }), "is damaged"],
    [edited({ items: [{ name: "Wand", type: "wand" }] }), "is damaged"],
    [edited({ items: [null] }), "is damaged"],
    [edited({ system: { notes: "刀".repeat(1_750_000) } }), "larger than 5 MB"],
  ];
  const world = await table.dump();
  for (const [text, cause] of wrong) {
    await guide.run(({ actor }, json) => actor("Scoop").importFromJSON(json), text);
    expect(notices()).toEqual([expect.stringMatching(new RegExp(`^Scoop Tomorrow was left as it is. .*${cause}`))]);
  }
  await importInto(guide, "Scoop Tomorrow", "Dear diary");
  await guide.run(({ item }, json) => item("Dot", "Hatpin").importFromJSON(json), file);
  expect(notices()).toEqual([expect.stringContaining("not JSON"), expect.stringContaining("not an exported item")]);
  expect(await table.dump()).toEqual(world);
});
