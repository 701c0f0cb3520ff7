import { describe, expect, test } from "vitest";
import { openTable } from "../harness/index.ts";
import { Seat, text, texts } from "../harness/seat.ts";

/** A new world, after the Guide's one click on the welcome card. */
async function imported() {
  const table = await openTable({ sample: "empty" });
  const [guide, player1] = [new Seat(table, "guide"), new Seat(table, "player1")];
  await table.openSidebars();
  await guide.click(guide.find('[data-action="playTonight"][data-key="puppets"]').first());
  await guide.find(".journal-sheet").waitFor();
  return { guide, player1 };
}

function turnTo(seat, page) {
  return seat.click(seat.find(".journal-sheet nav button").filter({ hasText: page }));
}

describe("Last Call in Chicago", () => {
  test("opens on its first scene, where a player has the puppets and the brochure but none of the secrets", async () => {
    const { guide, player1 } = await imported();
    expect(await text(guide.find(".journal-entry-page h1"))).toBe("Start here");
    const seen = await player1.read(() => ({
      scene: canvas.scene.name,
      owned: game.actors.filter(({ visible }) => visible).map(({ name, isOwner }) => [name, isOwner]),
      journals: game.journal.filter(({ visible }) => visible).map(({ name }) => name),
    }));
    expect(seen).toEqual({
      scene: "1. The Blind Pig",
      owned: ["Dot Matrix", "Scoop Tomorrow", "Mrs. Abernathy", "Tex Paradox", "Nurse Nevermore"].map((name) => [
        name,
        true,
      ]),
      journals: ["Your Brochure"],
    });
  });

  test("has an actor behind every token, and a working link or roll wherever the journals have one", async () => {
    const { guide } = await imported();
    const tokens = await guide.read(() =>
      game.scenes.contents.flatMap((scene) => scene.tokens.map(({ actor }) => actor?.type)),
    );
    expect(new Set(tokens)).toEqual(new Set(["puppet", "local"]));
    const html = await guide.read(() => {
      const pages = game.journal.contents.flatMap((journal) => journal.pages.contents);
      return foundry.applications.ux.TextEditor.implementation.enrichHTML(
        pages.map((page) => page.text.content).join(""),
      );
    });
    expect(html).toMatch(/content-link.*data-command/s);
    expect(html).not.toMatch(/broken|tp-problem|\[\[|@UUID/);
  });

  test("plays from the brawl to a postcard", async () => {
    const { guide, player1 } = await imported();
    const wounds = (name) => guide.read(({ actor }, who) => actor(who).system.wounds.value, name);
    const call = (label) =>
      guide.click(guide.find('.journal-sheet [data-action="perform"]').filter({ hasText: label }));

    await turnTo(guide, "The Blind Pig");
    await guide.target("Dot", "Goon 4");
    await call("Bathtub gin");
    expect([await wounds("Dot"), await wounds("Goon 4"), await wounds("Goon 1")]).toEqual([0, 2, 0]);

    await guide.closeWindows();
    await guide.select("Dot", "Scoop", "Mrs.", "Tex", "Goon 1", "Goon 2", "Goon 3", "Goon 4", "Bouncer");
    await guide.click('#token-hud [aria-label="In combat"]');
    await guide.click('[data-action="startCombat"]');
    expect((await player1.order()).slice(0, 3)).toEqual(["Dot Matrix", "Tex Paradox", "Goon 1"]);
    await player1.target("Goon 1");
    await player1.dice(5, 5);
    await player1.click(player1.row("Dot").locator('[data-action="attack"]').first());
    expect([await wounds("Goon 1"), await wounds("Goon 2")]).toEqual([3, 0]);

    await guide.run(() => game.combat.delete());
    await guide.run(() => game.scenes.getName("3. The Roof of the Meridian").activate());
    expect(await player1.read(({ token }) => token("Duchess").object.isVisible)).toBe(false);
    await guide.target("Tex");
    await guide.run(() => canvas.scene.journal.sheet.render({ force: true }));
    await turnTo(guide, "The Roof");
    await call("Thirty floors");
    expect((await texts(player1.cards)).at(-1)).toMatch(/Prohibition Chicago.*Thirty floors/);
  });
});

test("every actor and item of every pack loads unchanged", async () => {
  const guide = new Seat(await openTable({ sample: "empty", seats: ["guide"] }), "guide");
  const packs = await guide.read(() =>
    Promise.all(
      game.packs.map(async (pack) => ({
        built: (await (await fetch(`packs/${pack.metadata.name}.json`)).json()).filter(({ system }) => system),
        loaded: (await pack.getDocuments()).map((document) => document.toObject()).filter(({ system }) => system),
      })),
    ),
  );
  const systems = (side) => packs.flatMap((pack) => pack[side].map(({ name, system }) => [name, system]));
  expect(systems("built").length).toBeGreaterThan(80);
  expect(systems("loaded")).toEqual(systems("built"));
});
