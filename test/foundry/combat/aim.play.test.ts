import { expect, test } from "vitest";
import { text } from "../../harness/seat.ts";
import { sit } from "../../harness/sitting.ts";
import { nextTurn, strike, wounds } from "../../puppets/fight.ts";
import { delve, hits } from "../../retra/delving.ts";

const alone = { seats: ["guide"] };

test("a button names its target, and asks before it attacks its own side, which a macro does not", async () => {
  const { guide } = await sit(alone);
  await guide.press(guide.find("#combat .tp-squad"), "targetSquad");
  expect(await text(guide.row("Dot").locator('[data-action="attack"]'))).toContain("at Two-Step");
  await nextTurn(guide);
  await nextTurn(guide);
  const button = guide.row("Big Sal").locator('[data-action="attack"]');
  expect(await text(button)).toContain("at Two-Step");

  await guide.dice(2, 2, 2, 2);
  await guide.click(button);
  expect(await text(guide.dialog)).toContain("Big Sal is aiming Violin case at their own side: Two-Step.");
  await guide.closeWindows();
  expect(await guide.cards.count()).toBe(0);
  await guide.click(button);
  await guide.answer();
  expect(await wounds(guide, "Two-Step")).toEqual([1]);
  await guide.run(({ api, actor }) => api.attack(actor("Big Sal")));
  expect(await wounds(guide, "Two-Step")).toEqual([2]);
});

test("with a whole squad targeted, Retarget takes the one whom an attack would", async () => {
  const { guide, notices } = await sit(alone);
  await strike(guide, "Dot", "Big Sal", [4, 5]);
  await guide.press(guide.find("#combat .tp-squad"), "targetSquad");
  await guide.press(guide.card, "retarget");
  expect(await wounds(guide, "Big Sal", "Knuckles", "Lefty", "Two-Step")).toEqual([0, 0, 0, 2]);
  await guide.run(({ api, actor, message }) => api.retarget(message(), [actor("Lefty"), actor("Knuckles")]));
  expect(notices()).toEqual(["This takes one target, and you have 2."]);
});

test("in Retra a strike at a friend asks first, and one at a foe does not", async () => {
  const { guide } = await delve(alone);
  const button = guide.row("Hild").locator('[data-action="strike"]').first();
  await guide.target("Wick");
  expect(await text(button)).toContain("at Wick Candlewax");
  await guide.click(button);
  expect(await text(guide.dialog)).toContain("at their own side: Wick Candlewax");
  await guide.closeWindows();
  await guide.target("Rattle");
  await guide.dice(6, 1, 1, 2);
  await guide.click(button);
  expect(await hits(guide, "Wick", "Rattle")).toEqual([0, 1]);
});

test("Retarget asks before it turns an attack on the attacker's own side", async () => {
  const { player1 } = await sit();
  await player1.dice(6, 6);
  await player1.run(({ api, actor }) => api.attack(actor("Dot"), { targets: [actor("Lefty")] }));
  await player1.target("Scoop");
  await player1.press(player1.card, "retarget");
  await player1.closeWindows();
  expect(await player1.read(({ actor }) => actor("Scoop").system.wounds.value)).toBe(0);
  await player1.press(player1.card, "retarget");
  await player1.answer();
  expect(await player1.read(({ actor }) => actor("Scoop").system.wounds.value)).toBeGreaterThan(0);
});
