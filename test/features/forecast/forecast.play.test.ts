import { describe, expect, test, vi } from "vitest";
import { text, texts } from "../../harness/seat.ts";
import { sit } from "../../harness/sitting.ts";

const GAMES = [
  {
    sample: undefined,
    party: "vacationers",
    foe: "Gangster",
    copies: 3,
    toughness: "Armor",
    bonus: "Bonus",
    packed: "Goon",
  },
  {
    sample: "delve",
    party: "adventurers",
    foe: "Skeleton",
    copies: 2,
    toughness: "HD",
    bonus: "Dice",
    packed: "Toll goblin",
  },
];

const shown = (guide, selector) => guide.find(`.tp-forecast ${selector}`);
const winsOf = async (guide) => Number(/\d+/.exec(await text(shown(guide, '[data-figure="wins"] dd'))));
const numberOf = (guide, name, label) => shown(guide, `input[aria-label="${name}: ${label}"]`);

/** The table cannot know to wait for a worker. */
async function settled(guide) {
  await guide.table.idle();
  await vi.waitFor(async () => expect(await text(shown(guide, '[role="status"]'))).not.toContain("Playing"), 20_000);
}

async function click(guide, selector) {
  await guide.click(shown(guide, selector).first());
  await settled(guide);
}

async function drop(guide, uuid) {
  await shown(guide, ".tp-lineup").evaluate((element, dragged) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Actor", uuid: dragged }));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, uuid);
  await settled(guide);
}

function packedUuid(guide, name) {
  return guide.read(
    (_, wanted) =>
      game.packs.contents.flatMap(({ index }) => index.contents).find((entry) => entry.name === wanted).uuid,
    name,
  );
}

describe.each(GAMES)("with $party", ({ sample, party, foe, copies, toughness, bonus, packed }) => {
  test("the figures follow a foe's number, bonus and toughness, under both fires, and the world is untouched", async () => {
    const { table, guide } = await sit({ sample, seats: ["guide"] });
    const writes = await table.writesDuring(async () => {
      const result = await guide.read(({ api }) => api.forecast({ fights: 2000 }));
      expect(Object.keys(result.wins)).toEqual(party === "vacationers" ? [party, "locals"] : [party, "creatures"]);
      const both = [result, result.gangingUp].map(({ wins }) => `${Math.round(wins[party] * 100)}%`);
      expect(both[0]).not.toBe(both[1]);
      expect(await texts(shown(guide, ".tp-fire b:first-child"))).toEqual(both);
      await click(guide, "summary");
      await click(guide, '[data-key="gangingUp"]');
      expect(`${await winsOf(guide)}%`).toBe(both[1]);

      const start = await winsOf(guide);
      expect(await numberOf(guide, foe, "Number").inputValue()).toBe(String(copies));
      await click(guide, `[aria-label="${foe}: Number, one less"]`);
      const fewer = await winsOf(guide);
      await guide.type(numberOf(guide, foe, bonus), "+2");
      await settled(guide);
      const keener = await winsOf(guide);
      await click(guide, `[aria-label="${foe}: ${toughness}, one more"]`);
      expect([fewer > start, keener < fewer, (await winsOf(guide)) < keener]).toEqual([true, true, true]);

      await click(guide, '[data-action="reset"]');
      expect(await winsOf(guide)).toBe(start);
    });
    expect(writes).toEqual([]);
  });

  test("Balance starts from a compendium's foe and the players' characters, and its line-up can be adopted", async () => {
    const { table, guide } = await sit({ sample, seats: ["guide"] });
    await guide.run(() => game.combat.delete());
    const writes = await table.writesDuring(async () => {
      expect(await guide.read(({ api }) => api.forecast())).toEqual({ ok: false, error: "noFoes" });
      const uuid = await packedUuid(guide, packed);
      await drop(guide, uuid);
      await drop(guide, uuid);
      // The sample delve has a henchman too.
      expect(await text(shown(guide, ".tp-headline + .tp-hint"))).toMatch(`${sample ? 3 : 2} against 2,`);

      await click(guide, '[data-action="balance"][data-key="grim"]');
      const balanced = await guide.read(
        async ({ api }, id) => api.balance({ actors: [await fromUuid(id)], deadliness: "Grim" }),
        uuid,
      );
      const [{ counts, near, forecast }] = balanced.lineups;
      const count = counts[uuid.split(".").at(-1)];
      expect([near, forecast.deadliness > 0.5, forecast.deadliness < 0.85]).toEqual([true, true, true]);
      // A grim fight would take a crowd of goons as they are.
      const offered = sample ? packed : `${packed} (Mook)`;
      expect(await text(shown(guide, ".tp-proposal .tp-name").first())).toBe(`${offered} ×${count}`);
      await click(guide, ".tp-proposal");
      expect(await numberOf(guide, packed, "Number").inputValue()).toBe(String(count));
      expect(Math.abs((await winsOf(guide)) - forecast.wins[party] * 100)).toBeLessThan(2);
      expect(await shown(guide, '.tp-proposal[aria-pressed="true"]').count()).toBe(1);
    });
    expect(writes).toEqual([]);
  });
});

test("Balance says why nothing comes near, and a drop that cannot fight is refused by name", async () => {
  const { guide, notices } = await sit({ seats: ["guide"] });
  await guide.run(() =>
    Actor.create({
      type: "local",
      name: "Ghost",
      items: [{ type: "equipment", name: "Chill", system: { kind: "custom", harm: "poison" } }],
    }),
  );
  await guide.run(({ actor }) =>
    Promise.all(
      ["Dot", "Scoop"].map((name) =>
        actor(name).createEmbeddedDocuments("Item", [
          { type: "equipment", name: "Plate", system: { kind: "armor", points: 4 } },
        ]),
      ),
    ),
  );
  const { why } = await guide.read(({ api, actor }) => api.balance({ actors: [actor("Ghost")] }));
  expect([why, await text(shown(guide, '.tp-balance [role="alert"]'))]).toEqual([
    "harmless",
    expect.stringContaining("no number of these foes"),
  ]);

  await drop(guide, await guide.read(async () => (await Actor.create({ type: "creature", name: "Rat" })).uuid));
  await drop(guide, await guide.read(({ actor }) => actor("Dot").items.contents[0].uuid));
  expect(notices()).toEqual(["Rat belongs to another game.", "Only an actor can join the line-up."]);
});

test("R31 R32 R33 Retra's fighters bring their spells, ammunition, conditions and curse", async () => {
  const { guide } = await sit({ sample: "empty", seats: ["guide"] });
  const duel = (system, items, condition) =>
    guide.read(
      async ({ api }, given) => {
        const actors = await Actor.createDocuments([
          { type: "adventurer", name: "Ash", system: { classId: "wizard", ...given.system }, items: given.items },
          { type: "creature", name: "Troll", system: { hitDice: 3 } },
        ]);
        if (given.condition) await api.addCondition(actors[1], given.condition);
        const { wins, fighters } = await api.forecast({ actors, fights: 4000 });
        return { wins: wins.adventurers, ...fighters[0] };
      },
      { system, items, condition },
    );
  const bolt = { type: "spell", name: "Bolt", system: { effect: "deals", hits: 3 } };
  const bow = { type: "weapon", name: "Bow", system: { melee: false, hits: 3, ammunition: "Arrows" } };
  const arrows = { type: "gear", name: "Arrows", system: { quantity: 9 } };

  const bare = await duel({}, []);
  const caster = await duel({}, [bolt]);
  const cursed = await duel({ cursed: true }, [bolt]);
  expect([bare.wins < 0.1, caster.wins > 0.3, cursed.wins < caster.wins - 0.02]).toEqual([true, true, true]);
  expect([caster.misfortunes, cursed.misfortunes > 0.2]).toEqual([0, true]);
  expect((await duel({}, [{ ...bolt, system: { ...bolt.system, lost: true } }])).wins).toBe(bare.wins);
  expect((await duel({}, [bow])).wins).toBe(bare.wins);
  expect((await duel({}, [bow, arrows])).wins).toBeGreaterThan(0.3);
  expect(await duel({}, [], "paralysed")).toMatchObject({ wins: 1, down: 0, death: 0, untouchable: true });
});
