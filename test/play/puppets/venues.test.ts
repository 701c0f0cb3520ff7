import { expect, test } from "vitest";
import { sit } from "../../harness/sitting.ts";

test("P45 a venue's shelf is in a player's builder, luggage takes its forms, and Undo takes them back", async () => {
  const { guide, player1 } = await sit();
  await guide.tool("venue");
  const typed = { made: "Ancient Rome", meleeFast: "Gladius", tool: "Abacus", local: "Senator" };
  for (const [key, name] of Object.entries(typed)) await guide.type(guide.find(`.tp-venues [name="${key}"]`), name);
  expect(await guide.read(() => game.actors.getName("Senator").folder.name)).toBe("Ancient Rome");
  await player1.run(({ api, actor }) => api.build(actor("Dot")));
  expect(await player1.find(".tp-shop").textContent()).toContain("Gladius");

  const luggage = [
    ["Hatpin", "meleeFast"],
    ["Old Betsy", "tool"],
    ["Tommy gun", "rangedFast"],
  ];
  await guide.run(
    ({ actor }, all) =>
      actor("Dot").createEmbeddedDocuments(
        "Item",
        all.map(([name, kind]) => ({ type: "equipment", name, system: { kind, points: 3 } })),
      ),
    luggage,
  );
  const held = () =>
    guide.read(({ actor }) =>
      actor("Dot")
        .items.contents.slice(-3)
        .map(({ name, img, system }) => [name, system.points, img, system.notes]),
    );
  const before = await held();
  await guide.run(({ api }) => api.newVacationForAll());
  const plain = await guide.read(() => game.i18n.localize("PUPPETS.kinds.rangedFast"));
  expect((await held()).map((item) => item.slice(0, 2))).toEqual([
    ["Gladius", 3],
    ["Old Betsy", 3],
    [plain, 3],
  ]);
  await player1.click(player1.card.locator(".tp-stock").filter({ hasText: "Old Betsy" }).locator("button"));
  expect((await held())[1][0]).toBe("Abacus");
  await guide.run(({ api, message }) => api.undo(message()));
  expect(await held()).toEqual(before);
});

test("equipment's picture follows its kind until someone picks one", async () => {
  const { guide } = await sit({ seats: ["guide"] });
  const pictures = await guide.read(async () => {
    const item = await Item.create({ type: "equipment", name: "Thing" });
    const seen = [item.img];
    for (const change of [{ "system.kind": "armor" }, { img: "icons/svg/skull.svg" }, { "system.kind": "tool" }])
      seen.push((await item.update(change)).img);
    return seen.map((img) => img.split("/").at(-1));
  });
  expect(pictures).toEqual(["rangedFast.svg", "armor.svg", "skull.svg", "skull.svg"]);
});
