import { expect, test } from "vitest";
import { core } from "../harness/index.ts";
import { Seat } from "../harness/seat.ts";
import { sit } from "../harness/sitting.ts";
import { notice, results, strike, THREE, wounds } from "./fight.ts";

/** Both players hit Big Sal, armor 14, in the same instant: Dot for 1 wound and Scoop for 2. */
async function volley({ table, player1, player2 }) {
  await Promise.all([player1.dice(4, 4), player2.dice(5, 5)]);
  const fire = ({ api, actor }) => api.attack(game.user.character, { targets: [actor("Big Sal")] });
  await Promise.all([player1.start(fire), player2.start(fire)]);
  await table.idle();
}

async function expectOnce(table, name, expected) {
  const everywhere = (script) => Promise.all(table.seats.map((frame) => frame.evaluate(script, name)));
  const waiting = () => game.messages.some(({ system }) => system.revision !== system.settled);
  await expect.poll(() => everywhere(waiting)).not.toContain(true);
  await table.idle();
  const seen = await everywhere((who) => canvas.scene.tokens.getName(who).actor.system.wounds.value);
  expect(seen).toEqual(table.seats.map(() => expected));
}

test("one click wounds one unlinked copy of a local, in three writes, with no click by the Guide", async () => {
  const { table, guide, player1 } = await sit();
  await player1.click(await table.token("player1", "Lefty"));
  await player1.dice(4, 5);
  const writes = await table.writesDuring(() => player1.press(player1.row("Dot"), "attack"));
  expect(writes.map(({ seat }) => seat)).toEqual(["player1", "guide", "guide"]);
  for (const seat of [guide, player1]) {
    expect(await wounds(seat, "Lefty", "Knuckles", "Two-Step", "Gangster")).toEqual([2, 0, 0, 0]);
    expect(await results(seat.card)).toEqual(["Lefty 2 wounds"]);
  }
  await strike(player1, "Dot", "Knuckles", [2, 3]);
  await guide.press(guide.cards.first(), "undo");
  expect(await wounds(player1, "Lefty", "Knuckles", "Two-Step", "Gangster")).toEqual([0, 1, 0, 0]);
});

test("a double click attacks once, and undoes once", async () => {
  const { guide, player1 } = await sit();
  await player1.target("Lefty");
  const sheet = await player1.sheet("Dot");
  for (const button of [sheet, player1.row("Dot")].map((holder) => holder.locator("[data-action=attack]").first())) {
    await player1.dice(2, 3);
    await player1.click(button, { clickCount: 2 });
  }
  expect([await guide.cards.count(), await wounds(guide, "Lefty")]).toEqual([2, [2]]);
  await player1.press(player1.card, "undo", { clickCount: 2 });
  expect(await wounds(guide, "Lefty")).toEqual([1]);
});

test("an undo that crosses its card's settlement still takes the wounds back", async () => {
  const { table, player1 } = await sit({ delay: 20, seed: core });
  for (let attempt = 0; attempt < 3; attempt++) {
    await player1.dice(4, 5);
    await player1.run(async ({ api, actor }) => {
      await api.undo(await api.attack(actor("Dot"), { targets: [actor("Lefty")] }));
    });
    await expectOnce(table, "Lefty", 0);
    expect(await player1.card.getAttribute("data-state")).toBe("undone");
  }
});

test("with no GM a card waits, and counts once when one joins", async () => {
  const { table, guide, player1 } = await sit();
  await table.leave("guide");
  await strike(player1, "Dot", "Knuckles", [6, 6]);
  await player1.press(player1.card, "undo");
  await strike(player1, "Dot", "Lefty", [4, 5]);
  expect(await notice(player1.card)).toMatch(/^Waiting for a GM/);
  expect([await wounds(player1, "Lefty"), await player1.actionsLeft("Dot")]).toEqual([[0], 1]);

  await table.join("guide");
  await expectOnce(table, "Lefty", 2);
  expect(await results(player1.card)).toEqual(["Lefty 2 wounds"]);
  await table.reload();
  expect(await wounds(guide, "Lefty", "Knuckles")).toEqual([2, 0]);
});

test("with two GMs and slow delivery, hits in the same instant count once each, whichever GM stays", async () => {
  const sitting = await sit({ seats: [...THREE, "guide2"], delay: 40, seed: core });
  const { table, guide, guide2, player1 } = sitting;
  await volley(sitting);
  await expectOnce(table, "Big Sal", 3);

  await Promise.all([guide, guide2].map((seat) => seat.start(({ api, message }) => api.undo(message(0)))));
  await Promise.all([guide, guide2].map((seat) => seat.start(({ api, message }) => api.undo(message(1)))));
  await expectOnce(table, "Big Sal", 0);

  await player1.dice(4, 5);
  await player1.start(({ api, actor }) => api.attack(actor("Dot"), { targets: [actor("Lefty")] }));
  await table.leave((await guide.read(() => game.users.activeGM.isSelf)) ? "guide" : "guide2");
  await expectOnce(table, "Lefty", 2);
});

test("with one GM in two tabs each hit counts once, also after the leading tab closes", async () => {
  const sitting = await sit({ seats: THREE, delay: 20, seed: core });
  const { table, player1 } = sitting;
  await table.join("guide");
  await volley(sitting);
  await expectOnce(table, "Big Sal", 3);

  await new Seat(table, "guide", 0).run(({ api, actor }) => api.hazard({ wounds: 5, targets: [actor("Scoop")] }));
  await expect.poll(() => player1.find("#chat .tp-postcard").count()).toBe(1);
  await table.idle();
  expect(await player1.read(({ actor }) => actor("Scoop").effects.size)).toBe(1);

  await table.leave("guide");
  await strike(player1, "Dot", "Lefty", [4, 5]);
  await expectOnce(table, "Lefty", 2);
  expect(await player1.find("#chat .tp-postcard").count()).toBe(1);
});

test("a GM who leaves between the wounds and the outcome does not make the next deal them again", async () => {
  const { table, guide, player1 } = await sit();
  await guide.run(() => Hooks.on("preUpdateChatMessage", () => false));
  await strike(player1, "Dot", "Lefty", [4, 5]);
  expect([await wounds(player1, "Lefty"), await results(player1.card)]).toEqual([[2], ["Lefty"]]);
  await table.leave("guide");
  await table.join("guide");
  await expectOnce(table, "Lefty", 2);
  expect(await results(player1.card)).toEqual(["Lefty 2 wounds"]);
});

test("with the confirm setting on, a player's wounds wait for the Guide, and the Guide's own do not", async () => {
  const { guide, player1 } = await sit();
  await guide.set("confirm", true);
  await strike(player1, "Dot", "Lefty", [4, 5]);
  expect([await wounds(guide, "Lefty"), await notice(player1.card)]).toEqual([[0], "Waiting for the GM to confirm."]);
  expect(await player1.card.locator("[data-action=confirm]").count()).toBe(0);
  await player1.run(({ api, message }) => api.confirm(message()));
  expect(await wounds(guide, "Lefty")).toEqual([0]);
  await guide.press(guide.card, "confirm");
  expect(await wounds(player1, "Lefty")).toEqual([2]);

  await player1.run(({ api, actor, message }) => api.retarget(message(), [actor("Knuckles")]));
  expect(await wounds(player1, "Lefty", "Knuckles")).toEqual([0, 0]);
  await guide.run(({ api, message }) => api.confirm(message()));
  await strike(guide, "Big Sal", "Dot", [2, 2]);
  expect(await wounds(player1, "Knuckles", "Dot")).toEqual([2, 1]);
});

test("wounds show only once Dice So Nice's dice have landed", async () => {
  const { table, guide, player1 } = await sit();
  await guide.run(() => {
    window.rolling = {};
    Hooks.on("createChatMessage", (message) => void (message._dice3danimating = true));
    game.dice3d = { waitFor3DAnimationByMessageID: (id) => (rolling[id] ??= Promise.withResolvers()).promise };
  });
  await player1.dice(4, 5);
  await player1.run(({ api, actor }) => void api.attack(actor("Dot"), { targets: [actor("Lefty")] }));
  expect([await wounds(player1, "Lefty"), await results(player1.card)]).toEqual([[0], ["Lefty"]]);
  await guide.run(({ message }) => rolling[message().id].resolve(true));
  await expectOnce(table, "Lefty", 2);
});

test("a new round is at most two writes, and one to clear movement, for thirty fighters who all change", async () => {
  const { table, guide } = await sit();
  await guide.run(async ({ actor }) => {
    const source = (await actor("Gangster").getTokenDocument({ x: 0, y: 0 })).toObject();
    const tokens = await canvas.scene.createEmbeddedDocuments("Token", Array(24).fill(source));
    const fighters = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id }));
    await game.combat.createEmbeddedDocuments("Combatant", fighters);
    await canvas.scene.updateEmbeddedDocuments(
      "Token",
      tokens.map(({ id }) => ({ _id: id, x: 100 })),
    );
    await game.actors.getName("Gangster").items.getName("Revolver").update({ "system.kind": "meleeFast" });
  });
  const writes = await table.writesDuring(() => guide.click("#combat [data-action=nextRound]"));
  expect(writes.map(({ type }) => type).sort()).toEqual(["Combat", "Combatant", "Token"]);
  expect([await guide.acting(), (await guide.order()).indexOf("Dot Matrix")]).toEqual(["Gangster 1", 27]);
});
