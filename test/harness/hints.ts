import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Table } from "./table.ts";

declare const CONFIG: { Dice: { randomUniform(): number } };

/** Makes every seat's dice, the unseen Guide's too, fall the same way on each run. */
export async function seedDice(table: Table, seed: number) {
  const random = xoroshiro128plus(seed);
  for (const seat of table.seats) {
    const draws = Array.from({ length: 1000 }, () => uniformFloat64(random));
    await seat.evaluate((left) => void (CONFIG.Dice.randomUniform = () => left.pop() as number), draws);
  }
}

/** The title of the solo fight's hint or ending, once the screen is still. */
export async function hintOf(table: Table) {
  await table.idle();
  return table.player1.locator("#coach:not(.waiting) > strong").innerText();
}

export function hasEnded(table: Table) {
  return table.player1.locator("#coach.ending").isVisible();
}

/** The middle of the ring, and of the marked square if the hint is to drag. */
export async function hintedPoints({ player1 }: Table) {
  const marked = [player1.locator("[data-hinted]").first(), ...(await player1.locator(".refuge").all())];
  const boxes = await Promise.all(marked.map((mark) => mark.boundingBox()));
  const [at, to] = boxes.map((box) => box && { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  if (!at) throw new Error("No hint points at anything.");
  return { at, to };
}

/** Does what the hint says, knowing only where its ring is. Whatever covers that gets the press instead. */
export async function followHint(table: Table, by: "mouse" | "touch" = "mouse") {
  const { page } = table;
  const { at, to } = await hintedPoints(table);
  if (!to) await (by === "mouse" ? page.mouse.click(at.x, at.y) : page.touchscreen.tap(at.x, at.y));
  else if (by === "mouse") {
    await page.mouse.move(at.x, at.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  } else {
    // Playwright's touchscreen only taps.
    const browser = await page.context().newCDPSession(page);
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [at] });
    await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await table.idle();
}
