import { expect, test } from "vitest";
import english from "../../lang/en.json" with { type: "json" };
import { sit } from "../harness/sitting.ts";

const GERMAN_GM = { lang: { guide: "de", player1: "en" } };

test("every condition and piece of gear in the compendia has a string, and each reader has it in their language", async () => {
  const { guide, player1 } = await sit({ ...GERMAN_GM, sample: "delve" });
  const stored = await guide.read(async () => {
    const packs = game.packs.filter(({ documentName }) => documentName === "Item");
    const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    return items.filter(({ system }) => system.isPortable || system.condition).map(({ _source }) => _source.name);
  });
  const strings = [english.PUPPETS.stock, english.RETRA.stock].flatMap((game) =>
    Object.values(game).flatMap(Object.values),
  );
  expect(stored.map(String).toSorted()).toEqual(strings.map(String).toSorted());

  await guide.update("Hild", { "system.coins": 50 });
  await guide.run(({ api, actor }) => api.shop(actor("Hild")));
  for (const name of ["Armbrust", "Bolzen"])
    await guide.click(
      guide.find('[data-action="buy"]').filter({ has: guide.frame.locator(".tp-name", { hasText: name }) }),
    );
  await guide.run(({ api, actor }) => api.addCondition(actor("Hild"), "Loose strap"));
  const read = (seat) =>
    seat.read(({ actor, item, message }) => [
      item("Hild", "Crossbow").name,
      item("Hild", "Crossbow").system.stacks[0].parent.name,
      message(0).system.title,
      message(1).system.title.replace(/^\W*\d+\W*/, ""),
      actor("Hild").system.held[0].name,
    ]);
  expect(await read(guide)).toEqual(["Armbrust", "Bolzen", "Armbrust", "Bolzen", "Loser Riemen"]);
  expect(await read(player1)).toEqual(["Crossbow", "Bolts", "Crossbow", "Bolts", "Loose strap"]);
  await guide.run(({ item }) => item("Hild", "Crossbow").update({ name: "Betsy" }));
  for (const seat of [guide, player1]) expect(await seat.read(({ item }) => item("Hild", "Betsy").name)).toBe("Betsy");
});

test("luggage that a German GM sends to another venue is stored under its English name", async () => {
  const { guide, player1 } = await sit(GERMAN_GM);
  const id = await guide.read(({ item }) => item("Dot", "Hatpin").id);
  const name = (seat) => seat.read(({ actor }, key) => actor("Dot").items.get(key).name, id);
  expect(await name(guide)).toBe("Hutnadel");
  await guide.run(async ({ api, actor }) => {
    await api.setVenue("The Cretaceous");
    await api.newVacation(actor("Dot"));
  });
  expect([await name(guide), await name(player1)]).toEqual(["Raptorkrallenmesser", "Raptor-claw knife"]);
});
