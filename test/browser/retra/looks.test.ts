import axe from "axe-core";
import { expect, test } from "vitest";
import type { Seat } from "../shared/seat.ts";
import { delve, hits, spear } from "./delving.ts";

/** Serious findings in what is ours, and anything that sticks out sideways from a window. */
function faults(seat: Seat, within: string) {
  return seat.read(async (_, selector) => {
    const { violations } = await window.axe.run(
      { include: [selector], exclude: ["prose-mirror button"] },
      { iframes: false },
    );
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const wide = [...document.querySelectorAll(".tp-window .window-content")].filter(
      (box) => box.scrollWidth > box.clientWidth,
    );
    return [
      ...serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ...wide.map((box) => `too wide: ${box.parentElement.id}`),
    ];
  }, within);
}

test.each([
  { core: 14, theme: "light", clash: false, width: 760 },
  { core: 13, theme: "dark", clash: true, width: 320 },
] as const)(
  "V$core S15 every sheet, window and card is legible and named: $theme, $width px",
  async ({ width, ...options }) => {
    const { guide } = await delve({ ...options, seats: ["guide"] });
    await guide.frame.evaluate(axe.source);
    const found: string[] = [];
    const inspect = async () => {
      await guide.find(".tp-window").waitFor();
      await guide.run(
        (_, size) =>
          foundry.applications.instances
            .get(document.querySelector(".tp-window").id)
            .setPosition({ width: size, height: 1000 }),
        width,
      );
      found.push(...(await faults(guide, ".tp-window")));
      await guide.closeWindows();
    };

    await spear(guide, "Rattle");
    await spear(guide, "Rattle");
    await guide.dice(1, 2, 5, 1, ...Array(15).fill(4));
    await guide.run(({ api, actor }) => api.contest(actor("Hild"), { hitDice: 1 }));
    await guide.run(({ api }) => api.rollUp());
    await guide.press(guide.find(".tp-rolling-up"), "rollExtrinsics");
    await guide.click(guide.find('[data-action="take"]').first());
    await inspect();
    await guide.run(({ api }) => api.restAll());
    await guide.run(({ api }) => api.request("contest quick 2"));
    for (const name of ["Hild", "Wick", "New adventurer", "Rattle", "Spiked pit"]) {
      await guide.sheet(name);
      await inspect();
    }
    for (const name of ["Dagger", "Darning"]) {
      await guide.run(({ item }, called) => item("Wick", called).sheet.render({ force: true }), name);
      await inspect();
    }
    await guide.start(({ api, actor }) => void api.contest(actor("Hild"), { ask: true }));
    await inspect();
    await guide.tool("homecoming");
    await inspect();
    expect([...found, ...(await faults(guide, ".tp-retra"))]).toEqual([]);
  },
);

test("S15 the keyboard alone reaches every control of a sheet, and rolls a trait", async () => {
  const { table, guide } = await delve({ seats: ["guide"] });
  const sheet = await guide.sheet("Hild");
  const controls = sheet.locator(".window-content :is(button, input, select):visible");
  await controls.evaluateAll((all) =>
    all.forEach((control) => control.addEventListener("focus", () => (control.dataset.reached = ""))),
  );
  await controls.first().focus();
  for (let left = await controls.count(); left > 0; left--) await table.page.keyboard.press("Tab");
  expect(
    await controls.evaluateAll((all) =>
      all.filter(({ dataset }) => !("reached" in dataset)).map(({ outerHTML }) => outerHTML),
    ),
  ).toEqual([]);

  await sheet.locator(".tp-track button").first().press("ArrowRight");
  await guide.dice(6, 1);
  await sheet.locator('[data-action="contest"][data-key="charming"]').press("Enter");
  await table.idle();
  expect([await hits(guide, "Hild"), await guide.card.locator("h3").textContent()]).toEqual([[1], "Charming"]);
});

test("an adventurer's sheet with fifteen items prints on one page", async () => {
  const { table, guide } = await delve({ seats: ["guide"] });
  await guide.run(({ actor }) => {
    const types = ["weapon", "spell", "spell", "spell", "spell", "gear", "gear", "gear", "gear", "gear"];
    return actor("Hild").createEmbeddedDocuments(
      "Item",
      types.map((type) => ({ type, name: "One more thing" })),
    );
  });
  const sheet = await guide.sheet("Hild");
  await table.page.emulateMedia({ media: "print" });
  const height = await sheet.evaluate((page) => page.scrollHeight);
  await table.page.emulateMedia({ media: "screen" });
  // US Letter, the shorter of the common papers, less margins of 0.4 in.
  expect(height).toBeLessThan(10.2 * 96);
  expect(height).toBeGreaterThan(720);
});
