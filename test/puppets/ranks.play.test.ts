import { expect, test } from "vitest";
import { levelOf } from "../../src/dice/forecast/terms.ts";
import { texts } from "../harness/seat.ts";
import { sit } from "../harness/sitting.ts";
import { odds, rowOf, stub, wound } from "./fight.ts";

/** Armor, capacity and the first attack's bonus, as a stat block shows them. */
async function numbersOn(sheet) {
  const capacity = Number(await sheet.locator('[name="system.wounds.max"]').inputValue());
  return [(await stub(sheet)).armor, capacity, await sheet.locator('[data-key="bonus"]').first().inputValue()];
}

const rankOn = (sheet) => texts(sheet.locator('[data-action="setRank"][aria-pressed="true"]'));
const rankButton = (sheet, rank) => sheet.locator(`[data-action="setRank"][data-key="${rank}"]`);

const NAMES = {
  en: {
    bystander: ["Baker", "Roman baker", "Master baker", "Senators", "Rat"],
    mook: ["Xyzzy", "Guard", "Giant rat", "Lion tamer", "Wolf"],
    tough: ["Gladiator", "Bandit chief", "Lion cub", "War dog"],
    boss: ["Champion", "Champion gladiator", "Lion", "Veteran centurion", "Great warlord"],
    monster: ["War elephant", "Tank", "Dire bear", "Giant"],
  },
  de: { bystander: ["Bäckerin"], mook: ["Riesenratte"], boss: ["Champion", "Löwe"], monster: ["Kriegselefant"] },
  es: { bystander: ["Panadero"], mook: ["Rata gigante"], boss: ["Campeón"], monster: ["Elefante de guerra"] },
  fr: { bystander: ["Boulangère"], mook: ["Rat géant"], boss: ["Champion"], monster: ["Éléphant de guerre"] },
  "pt-BR": { bystander: ["Padeiro"], mook: ["Rato gigante"], boss: ["Campeão"], monster: ["Elefante de guerra"] },
};

test.each(Object.keys(NAMES))("P46 a name alone, in %s, gives a local as dangerous as it sounds", async (lang) => {
  const { guide } = await sit({ seats: ["guide"], sample: "empty", lang: { guide: lang } });
  const ranked = await guide.read(async (_, names) => {
    const made = await Actor.createDocuments(names.map((name) => ({ type: "local", name })));
    const byRank = {};
    for (const { name, system } of made) (byRank[system.rank] ??= []).push(name);
    return byRank;
  }, Object.values(NAMES[lang]).flat());
  expect(ranked).toEqual(NAMES[lang]);
});

test("P46 a local that comes with numbers or items keeps them, and newFoe makes one of any rank for a GM", async () => {
  const { guide, player1, notices } = await sit();
  const made = await guide.read(async ({ api }) => {
    const club = { type: "equipment", name: "Club", system: { kind: "meleeFast", points: 2 } };
    const actors = [
      await Actor.create({ type: "local", name: "Tank", system: { armor: 9 } }),
      await Actor.create({ type: "local", name: "Tank", items: [club] }),
      await api.newFoe("Baker", { rank: "boss" }),
      await api.newFoe("War elephant"),
    ];
    return actors.map(({ system, items }) => [
      system.armor,
      system.wounds.max,
      ...items.map((item) => item.system.numbers.bonus),
    ]);
  });
  expect(made).toEqual([
    [9, 5, 2],
    [4, 5, 1],
    [16, 10, 9],
    [16, 16, 11],
  ]);

  const count = () => guide.read(() => game.actors.size);
  const before = await count();
  await guide.run(async ({ api }) => [await api.newFoe("Cook", { rank: "legend" }), await api.newFoe(" ")]);
  await player1.run(({ api }) => api.newFoe("Cook"));
  expect(notices()).toEqual([
    expect.stringContaining("bystander, mook, tough, boss, monster"),
    "A foe needs a name.",
    expect.stringContaining("GM"),
  ]);
  expect(await count()).toBe(before);
});

test("P46 one click sets a rank, whatever a local wears or knows, and one that would kill is refused", async () => {
  const { guide, notices } = await sit({ seats: ["guide"] });
  await guide.run(({ actor }) =>
    actor("Lefty").createEmbeddedDocuments("Item", [{ type: "equipment", name: "Vest", system: { kind: "armor" } }]),
  );
  const sheet = await guide.sheet("Lefty");
  expect([await numbersOn(sheet), await rankOn(sheet)]).toEqual([[16, 4, "+3"], []]);
  await guide.click(rankButton(sheet, "tough"));
  expect([await numbersOn(sheet), await rankOn(sheet)]).toEqual([[13, 4, "+7"], ["Tough"]]);
  expect(await odds(rowOf(sheet, "Revolver"))).toBe("+7");

  await wound(guide, "Lefty", 2);
  await guide.click(rankButton(sheet, "mook"));
  expect(notices()).toEqual(["That would kill Lefty, whose harm stands at 2. Nothing was changed."]);
  expect(await numbersOn(sheet)).toEqual([13, 4, "+7"]);

  // His capacity is that of the actor of which he is a token, so it is refused there too.
  await guide.closeWindows();
  await guide.run(() => game.actors.getName("Gangster").sheet.render({ force: true }));
  await guide.click(rankButton(sheet, "bystander"));
  expect(notices()).toEqual([expect.stringContaining("kill Lefty")]);
  await guide.click(rankButton(sheet, "monster"));
  expect(await numbersOn(await guide.sheet("Knuckles"))).toEqual([16, 16, "+11"]);

  await guide.run(({ item }) => item("Big Sal", "Violin case").delete());
  await guide.click(rankButton(await guide.sheet("Big Sal"), "boss"));
  expect([await numbersOn(sheet), await rankOn(sheet)]).toEqual([[16, 10, "+9"], ["Boss"]]);
});

test("P46 each rank is as dangerous to four ready-made puppets as its row says", async () => {
  const { guide } = await sit({ seats: ["guide"], sample: "empty" });
  const levels = await guide.read(async ({ api }) => {
    const names = ["Dot Matrix", "Scoop Tomorrow", "Mrs. Abernathy", "Nurse Nevermore"];
    const pack = game.packs.find(({ index }) => index.getName(names[0]));
    const sources = await Promise.all(names.map((name) => pack.getDocument(pack.index.getName(name)._id)));
    const party = await Actor.createDocuments(sources.map((source) => source.toObject()));
    const found = {};
    for (const [rank, count] of Object.entries({ bystander: 12, mook: 8, tough: 4, boss: 1, monster: 1 })) {
      const foes = [];
      while (foes.length < count) foes.push(await api.newFoe("Native", { rank }));
      found[rank] = (await api.forecast({ actors: [...party, ...foes], fights: 2000 })).deadliness;
    }
    return found;
  });
  expect(levels.bystander).toBeLessThan(0.005);
  expect(["mook", "tough", "boss", "monster"].map((rank) => levelOf(levels[rank]))).toEqual([
    "fair",
    "fair",
    "fair",
    "grim",
  ]);
});

test("working people look the part, and neither a tamer nor a Roman soldier has the wrong weapon", async () => {
  const { guide } = await sit({ seats: ["guide"] });
  const made = await guide.read(async () => {
    const names = ["Baker", "Lion tamer", "Roman soldier"];
    const actors = await Actor.createDocuments(names.map((name) => ({ name, type: "local" })));
    return actors.map(({ img, items, system }) => [img, items.contents[0].name, system.rank]);
  });
  expect(made).toEqual([
    [expect.stringContaining("peasant"), "Club", "bystander"],
    [expect.stringContaining("peasant"), "Club", "mook"],
    [expect.stringContaining("legionary"), "Sword", "tough"],
  ]);
});
