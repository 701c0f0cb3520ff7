/** What the chase in Everything Must Go relies on. */
import { expect, test } from "vitest";
import { openTable } from "../harness/index.ts";
import { Seat, texts } from "../harness/seat.ts";
import { dropOn, give } from "../features/loot/handing.ts";

/** The Guide imports the evening, starts the vacation and brings the party to the trail. */
async function onTheTrail() {
  const table = await openTable({ sample: "empty", seats: ["guide"] });
  const guide = new Seat(table, "guide");
  const firstButton = guide.find('.journal-sheet [data-action="perform"]').first();
  await table.openSidebars();
  await guide.click(guide.find('[data-action="playTonight"]').filter({ hasText: "Everything Must Go" }));
  await guide.click(firstButton);
  const luggageCard = (await texts(guide.cards)).at(-1);
  await guide.click(guide.find(".journal-sheet nav button").filter({ hasText: "The Nature Trail" }));
  await guide.click(firstButton);
  return { guide, luggageCard };
}

test("P45 the ready-made puppets' luggage turns into the shortcut of every stretch", async () => {
  const { guide, luggageCard } = await onTheTrail();
  const shortcuts = await texts(guide.find(".journal-sheet li em"));
  expect(shortcuts).toHaveLength(5);
  for (const name of shortcuts) expect(luggageCard.toLowerCase()).toContain(`is now ${name}.`);
});

test("P44 the launcher is a souvenir, hits Crumpet on a roll that the best rifle misses with, and can be bequeathed", async () => {
  const { guide } = await onTheTrail();
  const launcher = await guide.read(() => game.items.getName("Rocket launcher").uuid);
  await dropOn(guide, (await guide.sheet("Mrs.")).locator(".tp-play"), launcher);
  await guide.target("Crumpet");
  const woundsFrom = async (weapon) => {
    await guide.dice(3, 4);
    await guide.run(({ api, actor }, name) => api.attack(actor("Mrs."), { weapon: name }), weapon);
    return guide.read(({ token }) => token("Crumpet").actor.system.wounds.value);
  };
  expect(await woundsFrom("Tranquilizer rifle")).toBe(0);
  expect(await woundsFrom("Rocket launcher")).toBe(1);

  await guide.run(({ api, actor }) => api.hazard({ wounds: 5, targets: [actor("Mrs.")] }));
  await give(guide, "Mrs.", "Rocket launcher", "Dot");
  const inherited = await guide.read(({ item }) => {
    const { souvenir, chargesLeft } = item("Dot", "Rocket launcher").system;
    return { souvenir, chargesLeft };
  });
  expect(inherited).toEqual({ souvenir: true, chargesLeft: 2 });
});
