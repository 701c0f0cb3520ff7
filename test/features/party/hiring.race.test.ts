import { expect, test } from "vitest";
import { delve } from "../../retra/delving.ts";

const hire = (seat, name) => seat.start(({ api, actor }, named) => api.hire(actor("Hild"), { name: named }), name);

/** The names on Hild's list, and those of the characters that follow her, after Nib's. */
function serving(seat) {
  return seat.read(({ actor }) => {
    const { henchmen, followers } = actor("Hild").system;
    return [henchmen, followers].map((list) =>
      list
        .slice(1)
        .map(({ name }) => name)
        .sort(),
    );
  });
}

test("R35 two users who hire for one employer at once get two henchmen", async () => {
  const { table, guide, player1 } = await delve({ delay: 100 });
  await Promise.all([hire(guide, "Ann"), hire(player1, "Bob")]);
  await table.idle();
  for (const seat of [guide, player1]) expect(await serving(seat)).toEqual(Array(2).fill(["Ann", "Bob"]));
});

test("R35 two hires at once with no GM are both listed, and both made when a GM comes", async () => {
  const { table, guide, player1 } = await delve({ delay: 100 });
  await table.leave("guide");
  await Promise.all([hire(player1, "Ann"), hire(player1, "Bob")]);
  await table.idle();
  expect((await serving(player1))[0]).toEqual(["Ann", "Bob"]);
  await table.join("guide");
  for (const seat of [guide, player1]) expect(await serving(seat)).toEqual(Array(2).fill(["Ann", "Bob"]));
});
