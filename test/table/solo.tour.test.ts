import { expect, test } from "vitest";
import { followHint, hasEnded, hintOf } from "../harness/hints.ts";
import { openTable, type Table } from "../harness/index.ts";

const LAPTOP = { seats: ["player1"], viewport: { width: 1366, height: 650 } };
const PHONE = { seats: ["player1"], viewport: { width: 390, height: 844 }, hasTouch: true };

/** The title of each hint in turn, and last that of the ending. */
async function playByHints(table: Table, by: "mouse" | "touch") {
  const titles = [await hintOf(table)];
  while (!(await hasEnded(table))) {
    expect(titles.length).toBeLessThan(60);
    await followHint(table, by);
    titles.push(await hintOf(table));
  }
  return titles;
}

const unseenGuide = (table: Table) => table.seats.find((seat) => !seat.name());
const standing = (table: Table) =>
  table.player1.evaluate(() => game.combat.turns.filter((each) => !each.isDefeated).map(({ name }) => name));

async function press(table: Table, name: string, within = table.player1) {
  await within.getByRole("button", { name, exact: true }).click();
  await table.idle();
}

async function dragOnto(table: Table, name: string, other: string) {
  await (await table.token("player1", name)).dragTo(await table.token("player1", other));
  await table.idle();
}

/** Presses a button that opens another page of the table, and says which seats are in view there. */
async function goBy(table: Table, name: string, within = table.page) {
  await Promise.all([table.page.waitForEvent("load"), within.getByRole("button", { name, exact: true }).click()]);
  await table.ready();
  return table.page.locator("iframe:visible").evaluateAll((frames) => frames.map((frame) => frame.name));
}

test("the hints alone lead Dot to her postcard, and fighting again keeps the rest of the world", async () => {
  const table = await openTable({ sample: "solo", ...LAPTOP });
  await table.dice("player1", Array(4).fill(1));
  await table.dice(unseenGuide(table), Array(40).fill(6));
  const titles = await playByHints(table, "mouse");
  expect(titles.slice(0, 8)).toEqual([
    "Drag Dot behind the bar",
    "Pick a gangster",
    "Fire the Tommy gun",
    "Now undo that shot",
    "Take cover",
    "Choose Cover",
    "Fire the Tommy gun",
    "End your turn",
  ]);
  expect(titles.at(-1)).toBe("What a way to go");
  expect(await table.player1.locator('#chat .tp-card[data-type="postcard"]').isVisible()).toBe(true);

  await unseenGuide(table).evaluate(() => JournalEntry.create({ name: "My notes" }).then(() => {}));
  await dragOnto(table, "Dot Matrix", "Big Sal");
  await press(table, "Fight again");
  await expect.poll(() => standing(table)).toEqual(["Dot Matrix", "Knuckles", "Lefty", "Big Sal"]);
  await expect.poll(() => hintOf(table)).toBe("Pick a gangster");
  const { Actor, Combat, JournalEntry: notes, Scene } = await table.dump();
  expect([Actor.filter(({ type }) => type !== "tripLog").length, Scene.length, Combat.length, notes.length]).toEqual([
    3, 1, 1, 1,
  ]);
  expect(Actor[0].system).toMatchObject({ wounds: { value: 0 }, trips: [{ venue: "Prohibition Chicago" }] });
});

test("on a phone in German, the hints alone lead Hild to victory by touch, and nothing overlaps or jumps", async () => {
  const table = await openTable({ sample: "solo-retra", ...PHONE, lang: { player1: "de" } });
  expect(await table.player1.innerText("#chat .message-content")).toContain("Du bist Hild Oddboots");
  expect(await table.page.locator("#seating button:visible").allInnerTexts()).toEqual(["Spieler", "Leitung"]);
  const boxes = await Promise.all(
    ["#stage", "#coach", "#sidebar", "#chat"].map((id) => table.player1.locator(id).boundingBox()),
  );
  for (const [index, { y }] of boxes.slice(1).entries()) expect(y).toBeCloseTo(boxes[index].y + boxes[index].height, 0);

  // Hild's dice come first in each of her contests, so every shot hits.
  await table.dice("player1", Array(10).fill([6, 6, 1]).flat());
  await table.dice(unseenGuide(table), Array(400).fill(1));
  expect(await hintOf(table)).toBe("Zieh Hild hinter die Säule");
  const endTurn = table.player1.locator('#combat [data-action="endTurn"]');
  const { x, width } = await endTurn.boundingBox();
  for (const _step of ["move", "target", "attack"]) await followHint(table, "touch");
  expect(await table.player1.locator("#combat .tp-turn .tp-mark").isVisible()).toBe(true);
  expect(await endTurn.boundingBox()).toMatchObject({ x, width });
  expect((await playByHints(table, "touch")).at(-1)).toBe("Schlaf weiter");
  expect(await standing(table)).toEqual(["Hild Oddboots"]);
  expect(await goBy(table, "Selbst leiten", table.player1)).toEqual(["guide"]);
});

test("hints follow steps that are done out of order, can be skipped, and stay dismissed", async () => {
  const table = await openTable({ sample: "solo", ...LAPTOP });
  await table.dice("player1", [1, 1, 1, 1]);
  await (await table.token("player1", "Lefty")).click();
  for (const _shot of [1, 2]) {
    await table.player1.click('#combat [data-action="attack"]');
    await table.idle();
  }
  // With no action left, moving waits for the next turn.
  expect(await hintOf(table)).toBe("Now undo that shot");
  await press(table, "Skip");
  await press(table, "Skip");
  expect(await hintOf(table)).toBe("End your turn");
  await table.dice(unseenGuide(table), Array(10).fill(1));
  await followHint(table);
  expect(await hintOf(table)).toBe("Drag Dot behind the bar");
  await press(table, "Actors");
  expect(await hintOf(table)).toBe("Open the tracker to carry on");
  await followHint(table);

  await press(table, "Hide the hints");
  await table.reload();
  expect(await table.player1.locator("#coach:visible, [data-hinted]").count()).toBe(0);
  await press(table, "Show or hide the hints");
  expect(await hintOf(table)).toBe("Drag Dot behind the bar");
});

test("a returning visitor is offered their world, and one click changes the seats or the game", async () => {
  const table = await openTable({ query: "?seats=player1" });
  await table.player1.evaluate(() => game.user.character.update({ name: "Mine" }).then(() => {}));
  await table.idle();
  await table.page.goto(new URL(table.page.url()).origin);
  await table.ready();
  expect(await goBy(table, "Open it")).toEqual(["guide", "player1"]);
  expect(await table.player1.evaluate(() => game.user.character.name)).toBe("Mine");
  expect(await goBy(table, "Retra")).toEqual(["player1"]);
  expect(await hintOf(table)).toBe("Drag Hild behind the pillar");
  expect(await goBy(table, "Side by side")).toEqual(["guide", "player1"]);
  expect(table.seats).toHaveLength(2);
});

test("a clumsy player can aim by key or double click, get off a foe, and undo her own death", async () => {
  const table = await openTable({ sample: "solo", ...LAPTOP });
  const { player1 } = table;
  const targets = () => player1.evaluate(() => [...game.user.targets].map(({ name }) => name));
  const [dot, lefty, sal] = await Promise.all(
    ["Dot Matrix", "Lefty", "Big Sal"].map((name) => table.token("player1", name)),
  );
  await lefty.press("Enter");
  expect(await targets()).toEqual(["Lefty"]);
  await sal.dblclick();
  expect(await targets()).toEqual(["Big Sal"]);
  await dot.press("ArrowLeft");
  await expect.poll(() => dot.getAttribute("class")).toContain("moved");

  await dragOnto(table, "Dot Matrix", "Lefty");
  await player1.evaluate(() => canvas.tokens.releaseAll());
  // This fails if Lefty's token is on top.
  await dot.click({ button: "right", timeout: 5000 });
  expect(await targets()).toEqual(["Dot Matrix"]);

  await player1.evaluate(() => game.user.character.update({ "system.wounds.value": 4 }).then(() => {}));
  await table.dice("player1", [6, 6]);
  await table.dice(unseenGuide(table), Array(40).fill(1));
  await player1.click('#combat [data-action="attack"]');
  await player1.click('.tp-dialog [type="submit"]');
  expect(await hintOf(table)).toBe("What a way to go");
  await press(table, "End turn");
  await press(table, "Undo");
  await expect.poll(() => player1.evaluate(() => [game.combat.round, game.combat.turn])).toEqual([2, 0]);
});

test("any parameter opens the gangster fight, and a change of theme keeps the solo one", async () => {
  expect((await openTable({ query: "?core=13" })).seats).toHaveLength(2);
  const table = await openTable({ query: "" });
  await table.page.getByRole("button", { name: /Use the (dark|light) theme/ }).click();
  await table.reload();
  expect(await hintOf(table)).toBe("Drag Dot behind the bar");
});

test.each([LAPTOP, PHONE])("the ending comes up over an open sheet, at a width of $viewport.width", async (screen) => {
  const table = await openTable({ sample: "solo", ...screen });
  const openSheet = () =>
    table.player1.evaluate(() => game.user.character.sheet.render({ force: true }).then(() => {}));
  const isInView = () =>
    table.player1.locator("#coach.ending > strong").evaluate((title) => {
      const { x, y, width, height } = title.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === title;
    });
  await openSheet();
  await table.player1.evaluate(() => game.user.character.update({ "system.wounds.value": 99 }).then(() => {}));
  await table.idle();
  expect(await isInView()).toBe(true);
  await openSheet();
  expect(await isInView()).toBe(false);
});

test.each([
  { sample: "solo", hero: "Dot Matrix", dice: Array(60).fill(6) },
  { sample: "solo-retra", hero: "Hild Oddboots", dice: Array(20).fill([6, 6, 1]).flat() },
])("$hero wins her fight with the keys alone", async ({ sample, hero, dice }) => {
  const table = await openTable({ sample, ...LAPTOP });
  await table.dice("player1", dice);
  await table.dice(unseenGuide(table), Array(400).fill(1));
  for (let turn = 0; turn < 20 && !(await hasEnded(table)); turn++) {
    for (const key of ["j", "k", "l"]) {
      if (!(await hasEnded(table))) await table.page.keyboard.press(key);
      await table.idle();
    }
  }
  expect(await standing(table)).toEqual([hero]);
});
