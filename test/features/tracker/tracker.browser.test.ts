import { expect, test } from "vitest";
import { sit } from "../../harness/sitting.ts";

test.each([
  ["fight", "Lefty", { "system.wounds": { value: 10, max: 12 } }],
  ["delve", "Rattle", { "system.hitDice": 11, "system.hits.value": 10 }],
])("at 1366×768 the %s's tools are all in view, and a squad member's state is one line", async (sample, name, harm) => {
  const { guide } = await sit({ sample, seats: ["guide"], viewport: { width: 1366, height: 768 } });
  await guide.update(name, harm);
  const tools = await guide
    .find("#combat .tp-toolbar")
    .evaluate((bar) => [bar.scrollWidth - bar.clientWidth, bar.clientHeight <= 48]);
  expect(tools).toEqual([0, true]);
  expect((await guide.row(name).locator(".tp-state").boundingBox()).height).toBeLessThan(24);
});
