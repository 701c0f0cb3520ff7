import { expect, test } from "vitest";
import { text, texts } from "../harness/seat.ts";
import { sit } from "../harness/sitting.ts";
import { plainAnswer, results, rowOf, stub, THREE, use, wounds } from "./fight.ts";

/** Plays a turn from the tracker: an attack for each pair of a target and two dice. */
async function turn(seat, name, ...attacks) {
  expect(await seat.acting()).toContain(name);
  for (const [target, ...faces] of attacks) {
    const aim = seat.row(target).locator("[data-action=pickTarget]");
    if ((await aim.getAttribute("aria-pressed")) !== "true") await seat.click(aim);
    await seat.dice(...faces);
    await seat.press(seat.row(name), "attack");
  }
  await seat.press(seat.find("#combat"), "endTurn");
}

test("three seats play a whole vacation: build, task, fight, heal, die and a new trip", async () => {
  const { table, guide, player1, player2, notices } = await sit({ seats: THREE });
  const button = (holder, name) => holder.getByRole("button", { name }).first();
  await guide.run(async ({ actor }) => {
    await game.combat.delete();
    await actor("Dot").delete();
    const player = game.users.getName("Player 1");
    const blank = await Actor.create({ name: "Blank", type: "puppet", ownership: { [player.id]: 3 } });
    await player.update({ character: blank.id });
    const token = await blank.getTokenDocument({ x: 400, y: 700 });
    await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
  });
  await guide.run(({ api }) => api.setVenue("Chicago, 1929"));

  const sheet = await player1.sheet("Blank");
  await player1.press(sheet, "build");
  const builder = player1.find(".tp-builder");
  await builder.getByLabel("Name", { exact: true }).fill("Ada");
  for (const choice of ["Quick-witted", "Points in Ranged weapon: 4 of", "Points in Crafting: 3 of"])
    await player1.click(button(builder, choice));
  await builder.getByLabel("Shelf").selectOption("plain");
  await player1.click(button(builder.locator(".tp-shop"), "Fast ranged weapon"));
  await player1.click(button(builder, "Points in Fast ranged weapon: 4 of"));
  await player1.press(builder, "save");
  await builder.waitFor({ state: "detached" });
  await table.idle();
  expect(await stub(sheet)).toEqual({ armor: 4, initiative: 1 });

  await guide.tool("request");
  await guide.answer({ skill: "Crafting" });
  await Promise.all([player1.dice(4, 4), player2.dice(6, 6)]);
  for (const seat of [player1, player2]) await seat.click(plainAnswer(seat));
  expect(await texts(guide.card.locator(".tp-result"))).toEqual(["Failure", "Success"]);

  await guide.select("Ada", "Scoop", "Lefty");
  await guide.click(guide.frame.getByLabel("In combat"));
  await guide.click("#combat [data-action=startCombat]");
  expect(await player2.order()).toEqual(["Ada", "Lefty", "Scoop Tomorrow"]);
  await turn(player1, "Ada", ["Lefty", 4, 4]);
  await turn(guide, "Lefty", ["Ada", 4, 5]);
  expect(await wounds(player2, "Lefty", "Ada")).toEqual([2, 3]);

  await player2.press(player2.row("Ada"), "pickTarget");
  await use(player2, rowOf(await player2.sheet("Scoop"), "Healing magic"), 3, 4);
  expect(await results(player1.card)).toEqual(["Ada 1 wound healed"]);
  await turn(player2, "Scoop");
  await turn(player1, "Ada", ["Lefty", 1, 1]);
  await turn(guide, "Lefty", ["Ada", 6, 6]);
  expect(await text(player2.find("#chat .chat-message").last())).toMatch(
    /^Ada.*Chicago, 1929.*Revolver, courtesy of Lefty/,
  );
  await turn(player2, "Scoop", ["Lefty", 4, 4]);
  expect(await wounds(player1, "Lefty", "Ada")).toEqual([4, 5]);

  await guide.run(({ api }) => api.setVenue("The Cretaceous"));
  await guide.tool("newVacation");
  await guide.answer();
  expect(await texts(sheet.locator(".tp-stamps li"))).toEqual(["Chicago, 1929 Revolver, courtesy of Lefty"]);
  expect(await text(sheet.locator(".tp-route"))).toContain("The Cretaceous");
  expect([await wounds(player2, "Ada"), await stub(sheet)]).toEqual([[0], { armor: 4, initiative: 1 }]);
  expect(notices()).toEqual([]);
});
