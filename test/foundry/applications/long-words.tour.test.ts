import { expect, test } from "vitest";
import { sit } from "../../harness/sitting.ts";

test("text that may hold a very long word is laid out without kerning, which would take seconds", async () => {
  const { guide } = await sit({ seats: ["guide"] });
  await guide.update("Dot", { "system.notes": "<p>Notes</p>" });
  await guide.run(({ api, actor }) => api.task(actor("Dot"), { approach: "Quietly" }));
  const sheet = await guide.sheet("Dot");
  for (const words of [sheet.locator(".tp-prose p"), guide.card.locator(".tp-approach")]) {
    const style = await words.evaluate((it) =>
      ["fontKerning", "fontVariantLigatures"].map((key) => getComputedStyle(it)[key]),
    );
    expect(style).toEqual(["none", "none"]);
  }
});
