/** What the adventures' notes promise, pressed as a GM would. */
import { expect, test } from "vitest";
import { text } from "../harness/seat.ts";
import { begin, fighters } from "./playing.ts";

const woundsOf = (guide, names) =>
  guide.read(({ actor }, all) => all.map((name) => actor(name).system.track.value), names);

test("a finale begins from its button, with a boss who is too much for two starting hurt, and is theirs to name", async () => {
  const { guide, party, turnTo, press, fight, card } = await begin("Home by Christmas", 2);
  await turnTo("The Library Square");
  await press("arrive");
  await fight("fight", "Grim");
  const all = await guide.read(fighters);
  expect(all.map(({ name }) => name)).toEqual([...party, "Mother's Worry"]);
  expect([all[2].harm > 0, await guide.read(() => game.combat.round)]).toEqual([true, 1]);
  expect(await guide.read(() => game.actors.getName("Mother's Worry").system.wounds.value)).toBe(0);

  await guide.target("Mother's Worry");
  await press("condition", "shushing the bell");
  for (const shown of [await card(), await text(guide.row("Mother's Worry"))]) {
    expect(shown).toContain("Shushing the bell");
    expect(shown).not.toContain("Unconscious");
  }
  await press("condition", "cover");
  const effects = await guide.read(({ token }) =>
    token("Mother's Worry").actor.effects.map(({ name, statuses }) => [name, ...statuses]),
  );
  expect(effects).toEqual([
    ["“Shushing the bell”", "unconscious"],
    ["Cover", "cover"],
  ]);

  await turnTo("Checkout");
  await guide.target(...party);
  await press("hazard", "The staff car");
  expect(
    await guide.read((_, names) => names.map((name) => game.actors.getName(name).statuses.has("dead")), party),
  ).toEqual([true, true]);
});

test("refreshments heal the living of the party whoever is targeted, and can be undone; a stinger can be taken", async () => {
  const { guide, party, turnTo, press, card } = await begin("Just Add Water", 3);
  await turnTo("The Lazy K");
  await press("arrive");
  await guide.run(async ({ api, actor }) => {
    const fry = actor("Fry 1");
    await api.hazard({ wounds: 2, targets: [fry] });
    await api.allowSearch(fry);
    await api.give(fry.items.getName("Xag'hos stinger"), actor("Dot"));
  });
  expect(await guide.read(({ item }) => item("Dot", "Xag'hos stinger").system.souvenir)).toBe(true);

  for (const [name, wounds] of [
    [party[0], 3],
    [party[1], 5],
    ["Dad", 1],
  ])
    await guide.update(name, { "system.wounds.value": wounds });
  await guide.target("Dad");
  await turnTo("The Pit");
  await press("heal");
  expect(await woundsOf(guide, [...party, "Dad"])).toEqual([0, 5, 0, 1]);
  expect(await card()).toMatch(/Spa lunch.*Healed of 3 wounds.*Past healing.*Nothing to heal/);
  await guide.press(guide.card, "undo");
  expect(await woundsOf(guide, party)).toEqual([3, 5, 0]);
});

test("the Undercroft's well heals one hit of those targeted, and Forty Winks puts the Abbot to sleep", async () => {
  const { guide, party, turnTo, press, card, notices } = await begin("Let Sleeping Abbots Lie", 3);
  for (const name of party) await guide.update(name, { "system.hits.value": 2 });
  await guide.say("[[/heal 0]] [[/heal lots]] [[/heal 1 2]] [[/heal Party 2]]");
  expect(await guide.find("#chat .tp-problem").count()).toBe(3);
  await turnTo("Start here");
  await press("arrive");
  await turnTo("4. Cistern");
  await press("heal");
  expect(notices()).toEqual([expect.stringContaining("Target or select")]);
  await guide.target("Brenna");
  await press("heal");
  expect(await woundsOf(guide, party)).toEqual(party.map((name) => (name.startsWith("Brenna") ? 1 : 2)));

  await guide.update("Ambrose", { "system.hits.value": 0 });
  await turnTo("5. Bedchamber");
  expect(await text(guide.find(".journal-sheet li").filter({ hasText: "Forty Winks" }))).toContain("targets him");
  await guide.run(({ token }) => token("Abbot").update({ hidden: false }));
  await guide.target("Abbot");
  await guide.dice(6, 6, 1, 1, 1, 1);
  await guide.run(({ api, actor }) => api.cast(actor("Ambrose"), { spell: "Forty Winks" }));
  expect(await card()).not.toContain("Nobody was targeted");
  expect(await guide.read(({ actor }) => actor("Abbot").statuses.has("asleep"))).toBe(true);
});
