import { join } from "node:path";
import { flattenObject } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { readJson } from "../../tools/manifest.ts";
import { root } from "../../tools/paths.ts";
import { type Seat, text } from "../harness/seat.ts";
import { sit } from "../harness/sitting.ts";
import { namesIn } from "../tours/games.ts";

const stringsOf = (lang: string) => flattenObject(readJson(join(root, `lang/${lang}.json`)));
const wordsIn = (words: string) => words.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** The words in the system's windows, cards and tracker that are neither in a language's file nor part of a name. */
async function foreignWords(seat: Seat, lang: string, names: string[]) {
  const shown: string[] = await seat.read(() =>
    [...document.querySelectorAll(".tp, .tp *")]
      // Notes and tables are content, and a window's frame is Foundry's.
      .filter((element) => !element.closest(".tp-prose, prose-mirror, .window-header > button"))
      .flatMap((element) => [
        ...[...element.childNodes].filter(({ nodeType }) => nodeType === 3).map(({ data }) => data),
        ...["aria-label", "data-tooltip-text", "alt", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
      ]),
  );
  expect(shown.length).toBeGreaterThan(100);
  const own = Object.values(stringsOf(lang)).join(" ").replace(/{\w+}/g, " ");
  const known = new Set(wordsIn(`${own} ${new Intl.ListFormat(lang).format(["", ""])}`));
  return [...new Set(shown)].flatMap((words) => {
    const rest = names.reduce((left, name) => left.replaceAll(name, " "), words);
    return wordsIn(rest).flatMap((word) => (known.has(word) ? [] : `${word} in “${words.trim()}”`));
  });
}

/** Only the names that users give, since a compendium has English items called "Prone" or "Unarmed". */
function worldNames(seat: Seat): Promise<string[]> {
  return seat.read(() =>
    [canvas.scene, ...canvas.scene.tokens, ...game.actors.contents.flatMap((actor) => [actor, ...actor.items])]
      .filter(({ type }) => !["skill", "talent", "stash"].includes(type))
      .map(({ name }) => name)
      .toSorted((a, b) => b.length - a.length),
  );
}

describe.each([
  { guide: "de", player1: "es" },
  { guide: "fr", player1: "pt-BR" },
])("with a GM in $guide and a player in $player1", (lang) => {
  const seatsOf = (sitting) => Object.entries(lang).map(([name, own]) => [sitting[name], own] as [Seat, string]);

  /** Each seat has its own language throughout, though the other posted half of the cards. */
  async function expectOwnLanguages(sitting, namesOf = worldNames) {
    for (const [seat, own] of seatsOf(sitting)) expect(await foreignWords(seat, own, await namesOf(seat))).toEqual([]);
    expect(sitting.notices()).toEqual([]);
  }

  test("Time Puppets plays from a first shot to a new vacation, and each reads only their own language", async () => {
    const sitting = await sit({ lang });
    const { guide, player1 } = sitting;
    for (const seat of [guide, player1]) await seat.dice(...Array(60).fill(5));
    await guide.run(async ({ api, actor }) => {
      await api.addCondition(actor("Lefty"), "cover");
      await api.addCondition(actor("Dot"), "prone", { rounds: 2 });
    });
    await player1.target("Lefty");
    await player1.press(player1.row("Dot"), "attack");
    await player1.run(async ({ api, actor }) => {
      await api.attack(actor("Dot"), { weapon: "unarmed" });
      await api.task(actor("Dot"), { skill: "vehicleOperation" });
      await api.move(actor("Dot"));
      await api.give(
        actor("Dot").items.find(({ _source }) => _source.name === "Hatpin"),
        "stash",
      );
    });
    // Asked in the GM's own words, which mean nothing to the player's client.
    const said = stringsOf(lang.guide);
    await guide.run(
      ({ api, actor }, command) => api.request(command, [actor("Dot")]),
      `task ${said["PUPPETS.skills.vehicleOperation"]} ${said["PUPPETS.difficulties.challenging"]}`,
    );
    await player1.press(player1.card, "answer");
    await guide.run(({ api, actor }) => api.hazard({ wounds: 1, condition: "burning", targets: [actor("Dot")] }));
    await guide.run(() => game.combat.nextRound());
    await guide.run(({ api, actor }) => api.hazard({ wounds: 5, targets: [actor("Scoop")] }));
    await guide.sheet("Big Sal");
    await player1.sheet("Dot");
    await expectOwnLanguages(sitting);
    const dots = await player1.read(({ actor }) => actor("Dot").items.map(({ name }) => name));
    const keys = ["PUPPETS.skills.crafting", "PUPPETS.talents.quickWitted"];
    expect(dots).toEqual(expect.arrayContaining(keys.map((key) => stringsOf(lang.player1)[key])));
    // The check can fail: this seat's words are not the other's.
    expect(await foreignWords(player1, lang.guide, await worldNames(player1))).not.toEqual([]);

    await guide.run(() => game.combat.delete());
    await guide.run(({ api }) => api.newVacationForAll());
    await player1.run(({ api, actor }) => api.build(actor("Dot")));
    await guide.run(({ api, actor }) => api.forecast({ actors: ["Dot", "Big Sal"].map(actor), fights: 20 }));
    await expectOwnLanguages(sitting, namesIn);
  });

  test("Retra plays from a first blow to the end of the adventure, and each reads only their own language", async () => {
    const sitting = await sit({ lang, sample: "delve" });
    const { guide, player1 } = sitting;
    for (const seat of [guide, player1]) await seat.dice(5, ...Array(200).fill(2));
    await guide.run(({ api, actor }) => api.addCondition(actor("Hild"), "blessed"));
    await player1.run(async ({ api, actor }) => {
      await api.strike(actor("Hild"), { target: actor("Rattle") });
      await api.contest(actor("Hild"), { traits: ["mighty", "quick"], hitDice: 2 });
      await api.timeTask(actor("Hild"), { usual: 10 });
    });
    await guide.run(({ api, actor }) => api.strike(actor("Clatter"), { target: actor("Hild") }));
    await guide.run(({ api, actor }) => api.spring(actor("Spiked pit"), { target: actor("Hild") }));
    await guide.run(({ api, actor }) => api.request("contest talent clever 2", [actor("Hild")]));
    await player1.press(player1.card, "answer");
    await guide.run(({ api }) => api.award(25_000));
    expect(await text(player1.card.locator("h3"))).toContain("25.000");
    await guide.run(({ api }) => api.restAll());
    await guide.run(({ api, actor }) => api.endAdventure([{ actor: actor("Hild"), classSuccess: true, spoils: true }]));
    await guide.sheet("Barrow king");
    await player1.sheet("Hild");
    await expectOwnLanguages(sitting);

    await player1.run(({ api, actor }) => api.shop(actor("Hild")));
    await guide.run(({ api }) => api.forecast({ fights: 20 }));
    await expectOwnLanguages(sitting, namesIn);
    const title = await player1.read(() => game.packs.get("time-puppets.retra-spells").title);
    expect(title).toBe(stringsOf(lang.player1)["TP.packs.retra-spells"]);
  });
});

test("a squad's name and a token's status effects are in the reader's language", async () => {
  const { guide, player1 } = await sit({ lang: { guide: "fr", player1: "de" } });
  await guide.dice(1, 1, 1, 1);
  await guide.run(async ({ api, actor }) => {
    await api.attackWithAll([actor("Knuckles"), actor("Lefty")], { targets: [actor("Dot")] });
    await api.addCondition(actor("Dot"), "cover");
    await api.addCondition(actor("Dot"), { name: "Trempée" });
    await actor("Dot").createEmbeddedDocuments("ActiveEffect", [{ name: "Verglas", statuses: ["prone"] }]);
    // As Foundry stores it for a French GM. The table's own words are English.
    const flags = { core: { overlay: true } };
    await actor("Big Sal").createEmbeddedDocuments("ActiveEffect", [{ name: "Mort", flags, statuses: ["dead"] }]);
  });
  const effects = (seat: Seat) =>
    seat.read(({ actor }) => ["Dot", "Big Sal"].flatMap((who) => actor(who).effects.map(({ name }) => name)));
  expect(await effects(guide)).toEqual(["À couvert", "Trempée", "Verglas", "Dead"]);
  expect(await effects(player1)).toEqual(["Deckung", "Trempée", "Verglas", "Dead"]);
  const names = async (seat: Seat) => (await text(seat.find("#chat .message").last())).match(/Knuckles \w+ Lefty/g);
  expect(await names(guide)).toEqual(["Knuckles et Lefty"]);
  expect(await names(player1)).toEqual(["Knuckles und Lefty"]);
});
