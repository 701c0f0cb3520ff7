import { expect, test } from "vitest";
import { fight, foes, peace } from "./fights.ts";

test("new foes take a name that several of their kind share, though it has no number", async () => {
  const { guide } = await peace();
  await guide.run(async ({ token }) => {
    for (const name of ["Knuckles", "Lefty", "Two-Step"]) await token(name).update({ name: "Waiter" });
  });
  await fight(guide, "fight 5 Gangster");
  expect((await foes(guide)).map((name) => name.replace(/ \d+$/, ""))).toEqual(Array(5).fill("Waiter"));
});
