/** The table's own editors and map controls. */
import { expect, test } from "vitest";
import { sit } from "../harness/sitting.ts";

const ALONE = { seats: ["guide"], viewport: { width: 1366, height: 768 } };
const named = (seat, name) => seat.frame.getByRole("button", { name, exact: true });

async function rename(seat, name) {
  await seat.find(".dialog input").fill(name);
  await seat.press(seat.find(".dialog"), "ok");
}

async function openJournal() {
  const { table, guide } = await sit(ALONE);
  await guide.run(async () => {
    const pages = ["One", "Two"].map((name, sort) => ({
      name,
      sort,
      text: { content: `<p>"${name}" [[/r 1d6]]</p>` },
    }));
    await (await JournalEntry.create({ name: "Diary", pages })).sheet.render({ force: true });
  });
  const pages = () =>
    guide.read(() => game.journal.getName("Diary").pages.map(({ name, text }) => [name, text.content]));
  return { table, guide, pages };
}

test.each([
  ["its button", ({ guide }) => guide.click(named(guide, "Save text"))],
  ["Escape", ({ table }) => table.page.keyboard.press("Escape")],
  ["turning the page", ({ guide }) => guide.click(named(guide, "Two"))],
])("a journal page that has text is edited with its pencil, and saved by %s", async (_, finish) => {
  const { table, guide, pages } = await openJournal();
  await guide.click(named(guide, "Edit text"));
  await table.page.keyboard.type("Day ");
  await guide.run(() => game.journal.getName("Diary").update({ name: "Diary", sort: 5 }));
  await finish({ table, guide });
  await table.idle();
  expect((await pages())[0]).toEqual(["One", '<p>Day "One" [[/r 1d6]]</p>']);
});

test("a saved page is shown with its rolls, and can be renamed and deleted", async () => {
  const { table, guide, pages } = await openJournal();
  await guide.click(named(guide, "Edit text"));
  await table.page.keyboard.type("Day ");
  await guide.click(named(guide, "Save text"));
  expect(await guide.find(".journal-page-content p:has(.inline-roll)").textContent()).toContain('Day "One"');
  await guide.click(named(guide, "Rename page"));
  await rename(guide, "First");
  expect(await guide.find(".journal-entry-page h1").textContent()).toBe("First");
  await guide.click(named(guide, "Delete page"));
  await guide.press(guide.find(".dialog"), "yes");
  expect((await pages()).map(([name]) => name)).toEqual(["Two"]);
});

test("a table result's range, heading and text are all edited, key by key, and a range never runs backwards", async () => {
  const { table, guide } = await sit(ALONE);
  await guide.run(async () => {
    const results = [{ name: "Rain", description: "<p>Wet.</p>", range: [1, 2] }];
    await (await RollTable.create({ name: "Weather", formula: "1d6", results })).sheet.render({ force: true });
  });
  const result = () => guide.read(() => game.tables.getName("Weather").results.contents[0].toObject());
  await guide.click(named(guide, "Edit"));
  await guide.type(guide.frame.getByLabel("From", { exact: true }), 4);
  expect((await result()).range).toEqual([4, 4]);
  for (const typed of ["6", "Hail", "Cold. "]) {
    await table.page.keyboard.type(typed, { delay: 20 });
    await table.page.keyboard.press("Tab");
  }
  await guide.click(named(guide, "Done"));
  expect(await result()).toMatchObject({ range: [4, 6], name: "Hail", description: "<p>Cold. Wet.</p>" });
  expect(await guide.find(".library tr").textContent()).toBe("4–6Hail Cold. Wet.");
  await guide.click(named(guide, "Edit"));
  await guide.click(named(guide, "Add result"));
  await guide.click(named(guide, "Delete result").first());
  await guide.press(guide.find(".dialog"), "yes");
  expect([(await result()).range, await guide.find(".library tr").count()]).toEqual([[7, 7], 1]);
  expect(await guide.frame.getByLabel("Formula").inputValue()).toBe("1d7");
});

test("T targets the token under the pointer after a click in the sidebar, but not while typing", async () => {
  const { table, guide } = await sit(ALONE);
  const pressT = async (clicked) => {
    await guide.click(clicked);
    await (await table.token("guide", "Lefty")).hover();
    await table.page.keyboard.press("t");
    return guide.read(() => [...game.user.targets].map(({ name }) => name));
  };
  expect(await pressT("#chat-message")).toEqual([]);
  expect(await pressT("[data-tab=actors]")).toEqual(["Lefty"]);
});

test("one compendium local dragged to the map three times is three tokens of one actor", async () => {
  const { table, guide } = await sit(ALONE);
  await guide.run(() => game.packs.get("time-puppets.puppets-locals").render(true));
  const entry = guide.find(".application .directory-item").filter({ hasText: "Bartender" });
  for (const y of [200, 300, 400]) {
    await entry.dragTo(guide.find("#board"), { targetPosition: { x: 500, y } });
    await table.idle();
  }
  const counts = await guide.read(() =>
    game.actors
      .filter(({ name }) => name === "Bartender")
      .map((actor) => canvas.scene.tokens.filter(({ actorId }) => actorId === actor.id).length),
  );
  expect(counts).toEqual([3]);
});
