import { describe, expect, test } from "vitest";
import { text, texts } from "../../harness/seat.ts";
import { delve, field } from "./delving.ts";

describe("life and death", () => {
  test("R30 no change of armor kills an adventurer or raises one", async () => {
    const { guide, player1, notices } = await delve();
    const health = () => field(guide, "Hild", "health");
    await guide.update("Hild", { "system.hits.value": 2 });
    const worn = (await player1.sheet("Hild")).getByLabel("Worn: Dented mail");
    await player1.click(worn);
    await expect.poll(() => worn.isChecked(), { timeout: 20_000 }).toBe(true);
    await player1.run(({ item }) => item("Hild", "Dented mail").delete());
    expect(await health()).toBe("standing");
    await player1.run(({ item }) => item("Hild", "Dented mail").update({ "system.weight": "light" }));
    expect(await health()).toBe("down");

    await guide.update("Hild", { "system.hits.value": 3 });
    await player1.run(({ item }) => item("Hild", "Dented mail").update({ "system.weight": "heavy" }));
    await player1.run(({ actor }) =>
      actor("Hild").createEmbeddedDocuments("Item", [{ name: "Plate", type: "armor", system: { weight: "heavy" } }]),
    );
    expect(await health()).toBe("dead");
    expect(notices()).toEqual(Array(4).fill(expect.stringContaining("would decide life or death")));
  });

  test("R30 the tracker counts to going down, never past its own end, and tells down from dead", async () => {
    const { guide, player1 } = await delve();
    const counts = [];
    for (const hits of [2, 3, 4]) {
      await guide.update("Hild", { "system.hits.value": hits });
      counts.push(
        await text(player1.row("Hild").locator(".tp-harm")),
        ...(await texts(player1.row("Hild").locator(".tp-out"))),
      );
    }
    expect(counts).toEqual(["2/3", "3/3", "Down", "4/4", "Dead"]);
  });

  test("R26 coins flaunted that are no whole number are refused, and the adventure goes on", async () => {
    const { guide, notices } = await delve();
    await guide.run(({ api, actor }) => api.endAdventure([{ actor: actor("Hild"), flaunted: "1,000" }]));
    expect(notices().join()).toContain("1,000");
    expect(await field(guide, "Hild", "adventures")).toBe(0);
  });
});
