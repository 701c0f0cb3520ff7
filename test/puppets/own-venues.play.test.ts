import { expect, test } from "vitest";
import { text, texts } from "../harness/seat.ts";
import { sit } from "../harness/sitting.ts";
import { enterNames } from "./fight.ts";

const folders = () => game.folders.map(({ name, type }) => `${type} ${name}`).sort();
const listed = (guide) => texts(guide.find(".tp-venues option"));

async function inRome() {
  const seats = await sit({ seats: ["guide"] });
  await seats.guide.tool("venue");
  await enterNames(seats.guide, { made: "Troy" });
  await enterNames(seats.guide, { made: "Rome", meleeFast: "Gladius" });
  return { ...seats, window: seats.guide.find(".tp-venues") };
}

test("a venue is renamed from its window, with its folders and the party's trip, but never to a name in use", async () => {
  const { guide, window, notices } = await inRome();
  await guide.press(window, "stay");
  await guide.press(window, "renameVenue");
  for (const name of ["troy", "The Cretaceous", "-"]) await guide.answer({ name });
  expect(notices()).toEqual(
    [/called Troy/, /called The Cretaceous/, /needs a name/].map((words) => expect.stringMatching(words)),
  );
  await guide.answer({ name: "Ostia" });
  expect(await guide.read(folders)).toEqual(["Actor Ostia", "Actor Troy", "Item Ostia", "Item Troy"]);
  expect(await guide.read(() => game.settings.get("time-puppets", "venue"))).toBe("Ostia");
  await expect.poll(() => text(window.locator("option[selected]"))).toBe("Ostia");
});

test("deleting a venue asks first, and keeps all that was in it", async () => {
  const { guide, window } = await inRome();
  await enterNames(guide, { local: "Senator" });
  await guide.press(window, "deleteVenue");
  expect([await text(guide.dialog), await listed(guide)]).toEqual([
    expect.stringContaining("stay in their folders"),
    expect.arrayContaining(["Rome"]),
  ]);
  await guide.answer();
  await expect.poll(() => listed(guide)).not.toContain("Rome");
  expect(
    await guide.read(() => [game.items.getName("Gladius").folder.name, game.actors.getName("Senator").folder.name]),
  ).toEqual(["Rome", "Rome"]);
  await enterNames(guide, { made: "Troy" });
  await guide.press(window, "deleteVenue");
  await guide.answer();
  expect(await guide.read(folders)).toEqual(["Actor Rome", "Item Rome"]);
});

test("P45 a plain form that was named in another language changes like any stock", async () => {
  const { guide } = await sit({ seats: ["guide"], lang: { guide: "de" } });
  await guide.run(({ actor }) =>
    actor("Dot").createEmbeddedDocuments(
      "Item",
      ["Tool", "Outil", "Old Betsy"].map((name) => ({ type: "equipment", name, system: { kind: "tool" } })),
    ),
  );
  await guide.tool("venue");
  await enterNames(guide, { made: "Rome", tool: "Abacus" });
  await guide.run(() => game.combat.delete());
  await guide.press(guide.find(".tp-venues"), "travel");
  const names = await guide.read(({ actor }) => actor("Dot").items.map(({ name }) => name));
  expect(names.slice(-3)).toEqual(["Abacus", "Abacus", "Old Betsy"]);
});
