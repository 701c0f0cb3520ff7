import { expect, test } from "vitest";
import { texts } from "../harness/seat.ts";
import { sit } from "../harness/sitting.ts";

const DELVE = { seats: ["guide"], sample: "delve" };

test("the shop says what was bought", async () => {
  const { guide } = await sit(DELVE);
  await guide.update("Hild", { "system.coins": 50 });
  await guide.run(({ api, actor }) => api.shop(actor("Hild")));
  await guide.click(guide.find('[data-action="buy"]').filter({ hasText: "Crowbar" }));
  expect(await texts(guide.find("#notifications .info"))).toEqual([
    expect.stringMatching(/^Crowbar · Bought for \d+ coin/),
  ]);
});

test("R21 a misfortune table closes up when results are deleted, and any other table is left alone", async () => {
  const { guide } = await sit(DELVE);
  await guide.run(async () => {
    const results = [1, 2, 3, 4, 5].map((face) => ({ name: `R${face}`, range: [face, face] }));
    for (const [name, misfortune] of [
      ["Other", ""],
      ["Mishaps", "combat"],
    ]) {
      const table = await RollTable.create({
        name,
        formula: "1d5",
        results,
        flags: { "time-puppets": { misfortune } },
      });
      await table.deleteEmbeddedDocuments(
        "TableResult",
        ["R2", "R4"].map((each) => table.results.getName(each).id),
      );
    }
  });
  const read = (name) =>
    guide.read((_, wanted) => {
      const { formula, results } = game.tables.getName(wanted);
      return [formula, ...results.map((result) => `${result.name} ${result.range}`)];
    }, name);
  await expect.poll(() => read("Mishaps")).toEqual(["1d3", "R1 1,1", "R3 2,2", "R5 3,3"]);
  expect(await read("Other")).toEqual(["1d5", "R1 1,1", "R3 3,3", "R5 5,5"]);
});
