import { join } from "node:path";
import sharp from "sharp";
import { followHint, hasEnded, hintedPoints, hintOf, seedDice } from "../../test/harness/hints.ts";
import type { Rig } from "../../test/harness/rig.ts";
import { root } from "../paths.ts";

interface Point {
  x: number;
  y: number;
}

/** With these dice Dot is hurt, and wins in five rounds. */
const SEED = 1;
/** How long a frame stays, in milliseconds: a hint that is new, one that was seen before, a step of the pointer, the end. */
const STAY = { fresh: 1500, again: 550, step: 50, end: 4000 };
const STEPS = 4;

/** A screenshot has no pointer, so one is drawn. */
const POINTER = `<svg id="pointer" width="26" height="32" viewBox="-1 -1 13 16" style="position: fixed; pointer-events: none">
  <path d="M0 0v12l3-3 2.2 5 2-1-2.2-4.8H9z" fill="#fff" stroke="#000" stroke-linejoin="round"/></svg>`;

/** The README's animation: the solo fight, played by its hints. */
export async function soloAnimation(rig: Rig): Promise<void> {
  const table = await rig.open({ query: "?sample=solo&theme=light", viewport: { width: 1366, height: 650 } });
  const { page } = table;
  await seedDice(table, SEED);
  await page.evaluate(`document.body.insertAdjacentHTML("beforeend", ${JSON.stringify(POINTER)})`);

  const frames: Buffer[] = [];
  const delay: number[] = [];
  let pointer: Point = { x: 420, y: 540 };
  const film = async (stay: number): Promise<void> => {
    await page.evaluate(`Object.assign(pointer.style, { left: "${pointer.x}px", top: "${pointer.y}px" }), null`);
    frames.push(await page.screenshot());
    delay.push(stay);
  };
  const glide = async (to: Point, isDragging = false): Promise<void> => {
    const from = pointer;
    if (Math.hypot(to.x - from.x, to.y - from.y) < 8) return;
    for (let step = 1; step <= STEPS; step++) {
      pointer = { x: from.x + ((to.x - from.x) * step) / STEPS, y: from.y + ((to.y - from.y) * step) / STEPS };
      if (isDragging) await page.mouse.move(pointer.x, pointer.y);
      await film(step === STEPS ? 5 * STAY.step : STAY.step);
    }
  };

  const seen = new Set<string>();
  while (!(await hasEnded(table))) {
    const hint = await hintOf(table);
    await film(seen.has(hint) ? STAY.again : STAY.fresh);
    seen.add(hint);
    const { at, to } = await hintedPoints(table);
    await glide(at);
    if (to) {
      await page.mouse.move(at.x, at.y);
      await page.mouse.down();
      await glide(to, true);
      await page.mouse.up();
    } else await followHint(table);
    // No tooltip gets into the picture.
    await page.mouse.move(0, 0);
    await table.idle();
  }
  await film(STAY.end);
  await table.close();
  await sharp(frames, { join: { animated: true } })
    .gif({ delay, dither: 0, interFrameMaxError: 6 })
    .toFile(join(root, "docs/pictures/solo.gif"));
}
