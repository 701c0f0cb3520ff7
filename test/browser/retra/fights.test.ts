import { describe, expect, test } from "vitest";
import { CORES } from "../harness/index.ts";
import { text } from "../shared/seat.ts";
import { THREE, delve, field, hits, itemRow, spear } from "./delving.ts";

const ORDER = ["Hild Oddboots", "Wick Candlewax", "Clatter", "Rattle", "Barrow king"];

describe.each(CORES)("V%i", (core) => {
  const three = { core, seats: THREE, lang: { player2: "sv" } };

  test("R29 S1 S2 S3 S20 the order is by Quick in every seat, holds for the round, and skips the fallen", async () => {
    const { table, guide, player1, player2, notices } = await delve(three);
    for (const seat of [guide, player1, player2]) expect(await seat.order()).toEqual(ORDER);
    await guide.dice();
    await guide.run(({ combatant }) => game.combat.setInitiative(combatant("Rattle").id, 0));
    expect((await player1.order()).at(-1)).toBe("Rattle");
    await guide.run(() => game.combat.rollAll());
    await guide.update("Rattle", { "system.traits.quick.rating": 15, "system.hits.value": 1 });
    expect([await player2.acting(), await player2.order()]).toEqual(["Hild Oddboots", ORDER]);

    await spear(player1, "Rattle");
    await guide.run(() => game.combat.nextRound());
    expect([await player2.acting(), (await player2.order())[0]]).toEqual(["Hild Oddboots", "Rattle"]);
    await guide.press(guide.card, "undo");
    await guide.run(() => game.combat.nextRound());
    await table.reload();
    for (const seat of [guide, player1, player2]) expect(await seat.acting()).toBe("Rattle");

    await guide.run(async () => {
      const puppet = await Actor.create({ name: "Dot", type: "puppet" });
      await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: puppet.id }]);
    });
    expect(notices().join()).toContain("Retra and Time Puppets cannot share a fight");
  });

  test("R29 S12 S13 the ruler counts Move × 5 ft apart from the one action, and undo gives both back", async () => {
    const { table, guide, player1 } = await delve(three);
    const labels: string[] = [];
    const drag = (squares) =>
      table.dragToken(
        "player1",
        "Hild Oddboots",
        squares,
        async () => void labels.push(await text(player1.find("#board"))),
      );
    await drag([4, -4]);
    await drag([-4, 4]);
    await player1.run(({ token }) =>
      token("Hild").revertRecordedMovement(token("Hild").movementHistory.at(-1).movementId),
    );
    await drag([-5, 0]);
    expect(labels.map((label) => /\d+ ft (left|over)|the whole move/.exec(label)?.[0])).toEqual([
      "20 ft left",
      "the whole move",
      "5 ft over",
    ]);
    expect(await player1.actionsLeft("Hild")).toBe(1);
    await spear(player1, "Rattle");
    expect(await player1.actionsLeft("Hild")).toBe(0);
    await player1.press(player1.card, "undo");
    expect(await player1.actionsLeft("Hild")).toBe(1);
    await spear(player1, "Rattle");
    await spear(player1, "Clatter");
    expect(await text(guide.card.locator(".tp-marks"))).toBe("No action left");
  });

  test("R30 S23 an adventurer goes down, cannot act, and dies at one more hit; undo takes only its own", async () => {
    const { guide, player2, notices } = await delve(three);
    const statuses = () => player2.read(({ actor }) => [...actor("Wick").statuses]);
    const claw = async () => {
      await guide.dice(6, 1, 1, 2);
      await guide.run(({ api, actor }) => api.strike(actor("Barrow king"), { target: actor("Wick") }));
    };
    await claw();
    await claw();
    expect([await statuses(), await text(player2.row("Wick").locator(".tp-harm"))]).toEqual([["unconscious"], "2/2"]);
    await player2.run(({ api, actor }) => api.strike(actor("Wick")));
    expect(notices().join()).toContain("Wick Candlewax is down, and cannot act");
    await claw();
    expect(await text(player2.card)).toContain("Wick Candlewax takes 1 hit. Dead");
    expect(await statuses()).toEqual(["dead"]);
    await guide.press(guide.cards.nth(-3), "undo");
    await player2.run(({ api, actor }) => api.rest(actor("Wick")));
    expect([await hits(guide, "Wick"), await statuses()]).toEqual([[1], []]);
    await guide.press(guide.cards.nth(-2), "undo");
    await guide.press(guide.cards.nth(-3), "undo");
    expect(await hits(guide, "Wick")).toEqual([0]);
  });

  test("S7 S8 private rolls, secret numbers, true names and hidden tokens are kept from players", async () => {
    const { guide, player1, player2 } = await delve(three);
    await guide.update("Barrow king", { "system.revealed": false });
    await guide.run(({ token }) => token("Barrow king").update({ name: "Stranger" }));
    await player1.target("Stranger");
    const sheet = await player1.sheet("Hild");
    expect(await text(itemRow(sheet, "Boar spear").locator(".tp-chances"))).toBe("?");
    expect(await sheet.innerHTML()).not.toMatch(/Barrow king|Dice: \d/);
    await player1.closeWindows();
    expect(await text(player1.row("Stranger").locator(".tp-initiative"))).toBe("?");
    const group = player1.find("#combat .tp-stage").filter({ hasText: "Stranger" });
    expect(await text(group.locator("h3"))).toBe("Quick ?");

    for (const mode of ["gm", "blind", "self"]) {
      await player1.rollMode(mode);
      await spear(player1, "Stranger");
      expect(await player2.find("#chat").innerHTML()).not.toMatch(/tp-die|Success|takes 1/);
    }
    expect(await player1.cards.locator(".tp-outcome").count()).toBe(2);
    expect(await guide.cards.last().innerHTML()).not.toContain("Barrow king");

    await guide.run(({ token }) => token("Rattle").update({ hidden: true }));
    await guide.dice(6, 1, 1, 2, 6, 1, 1, 2);
    await guide.run(({ api, actor }) => api.strike(actor("Hild"), { target: actor("Rattle") }));
    expect(await text(player2.card)).toContain("Something unseen takes 1 hit");
    await guide.run(({ api, actor }) => api.strike(actor("Rattle"), { target: actor("Wick") }));
    expect(await player2.find("#chat, #combat").allInnerTexts()).not.toContainEqual(expect.stringContaining("Rattle"));
  });

  test("S21 S22 a pop-out's undo works, and made-up cards change nothing", async () => {
    const { guide, player1, player2 } = await delve(three);
    await spear(player1, "Rattle");
    const record = await player1.read(({ message }) => ({ ...message().system.toObject(), settled: "", changes: [] }));
    await player1.run(({ message }) => ui.chat.popOut(message()));
    await player1.click(player1.find('.tp-card [data-action="undo"]:not(#chat *)'));
    expect(await player1.find(".tp-card[data-undone]").count()).toBe(2);
    await player2.run(async ({ actor }, system) => {
      const mine = { uuid: actor("Wick").uuid };
      await ChatMessage.create({ type: "contest", system });
      await ChatMessage.create({
        type: "contest",
        system: { actor: mine, targets: system.targets, terms: { hits: 5 } },
      });
      await ChatMessage.create({
        type: "downtime",
        system: { actor: mine, gains: [{ uuid: actor("Hild").uuid, field: "level", add: 5 }] },
      });
    }, record);
    expect([await hits(guide, "Rattle"), await field(guide, "Hild", "level")]).toEqual([[0], 2]);
  });

  test("S5 S6 a hit waits for a GM and counts once, with two GMs, a double click and two players at once", async () => {
    const { table, guide, player1, player2 } = await delve(three);
    await guide.update("Barrow king", { "system.hitDice": 9 });
    await table.leave("guide");
    await spear(player1, "Barrow king");
    expect(await text(player1.card)).toContain("Waiting for a GM");
    await table.join("guide2");
    await table.join("guide");
    expect(await hits(player2, "Barrow king")).toEqual([1]);

    await player1.target("Barrow king");
    await player1.dice(6, 1, 1, 2);
    await player2.dice(6, 1, 1, 2);
    await Promise.all([
      player1.row("Hild").getByRole("button", { name: "Boar spear" }).dblclick(),
      player2.start(({ api, actor }) =>
        api.cast(actor("Wick"), { spell: "Spiteful spark", target: actor("Barrow king") }),
      ),
    ]);
    await table.idle();
    expect(await hits(guide, "Barrow king")).toEqual([4]);
  });
});
